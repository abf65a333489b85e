// The chamber seen from above: a floor of ±58 units, and walls that lean out to ±100.
// Every tile is drawn from the same shapes, so the scenery never hints at where the Explorer is.
import type { Scenery } from "../../../backend/generated/labyrinth";
import { mix } from "../../../kit/colour";
import { clamp } from "../../../kit/geometry";
import { polyline, scatter } from "../geometry";

export type Shape = { d: string; fill: string; stroke?: string };

/** Shadow, then the darkest and lightest of the wall, then of the floor. */
export const PAINTS = {
  stone: { dark: "#17110c", wall: ["#3d3026", "#6a5643"], floor: ["#9a8161", "#b79c76"] },
  hedge: { dark: "#08150c", wall: ["#16381f", "#4b8040"], floor: ["#9c8a62", "#bfab7e"] },
  water: { dark: "#071114", wall: ["#22333a", "#475f62"], floor: ["#2a7580", "#3a8d94"] },
  glass: { dark: "#130d22", wall: ["#2e2858", "#6c69ad"], floor: ["#75607f", "#bba7ad"] },
} satisfies Record<Scenery, { dark: string; wall: [string, string]; floor: [string, string] }>;

/** The top wall, whole or with a doorway. */
export function wallShapes(scenery: Scenery, pierced: boolean): Shape[] {
  const spans: Span[] = pierced
    ? [
        [-1, -DOOR],
        [DOOR, 1],
      ]
    : [[-1, 1]];
  const { dark, wall } = PAINTS[scenery];
  const jambs = (pierced ? [-DOOR, DOOR] : []).map((along) => ({
    d: polyline([onWall(along, 0), onWall(along, 1), { x: along * FLOOR, y: -100 }]),
    fill: mix(dark, wall[0], 0.6),
  }));
  const build = { stone: masonry, water: masonry, hedge: foliage, glass: mirrors }[scenery];
  const faces = spans.flatMap((span) => [
    { d: patch(span, [0, 1]), fill: dark },
    ...build(span, scenery),
  ]);
  return [...jambs, ...faces];
}

/** The floor, out to the ends of the passages. */
export function floorShapes(scenery: Scenery): Shape[] {
  const { dark, floor } = PAINTS[scenery];
  const edge = (slabs: number) => clamp((slabs * FLOOR) / 2.5, -100, 100);
  const slabs = range(81).map((index) => {
    const [x, y] = [(index % 9) - 4.5, Math.floor(index / 9) - 4.5];
    const fill = mix(...floor, scenery === "glass" ? index % 2 : shade(index));
    return {
      d: `M${edge(x)} ${edge(y)}H${edge(x + 1)}V${edge(y + 1)}H${edge(x)}Z`,
      fill,
      stroke: mix(floor[0], dark, 0.25),
    };
  });
  if (scenery !== "hedge") return merged(slabs);
  const gravel = range(220).map((index) => ({
    d: disc(
      scatter(index, 1) * 200 - 100,
      scatter(index, 2) * 200 - 100,
      0.7 + scatter(index, 3) * 1.3,
    ),
    fill: mix(dark, "#f0dfb4", 0.4 + shade(index, 4) * 0.5),
  }));
  return [{ d: "M-100-100H100V100H-100Z", fill: mix(...floor, 0.5) }, ...merged(gravel)];
}

/** What fills the top doorway after a cave-in. */
export function rubbleShapes(scenery: Scenery): Shape[] {
  if (scenery === "hedge") {
    const leaves = range(16).map((index) => ({
      d: disc(8 + scatter(index, 5) * 32, -88 + scatter(index, 6) * 36, 3 + scatter(index, 7) * 4),
      fill: mix("#7a6a22", "#c99a3a", scatter(index, 8)),
    }));
    const trunk = "M-42-62-38-79 0-78 18-92 23-88 11-77 40-76 40-69 14-68 26-57 22-54 2-66Z";
    const bark = "M-34-74-4-73M-30-67-10-69M6-73 26-73";
    return [
      ...leaves,
      { d: trunk, fill: "#7a4c2a", stroke: "#26150a" },
      { d: bark, fill: "none", stroke: "#26150a" },
    ];
  }
  const [corners, dull, light] =
    scenery === "glass" ? [3, "#7d86c9", "#eef4ff"] : [6, "#5a4a3c", "#b09a7e"];
  return range(20).map((index) => {
    const [x, y] = [
      ((index % 5) - 2) * 12 + scatter(index, 1) * 6 - 3,
      -88 + Math.floor(index / 5) * 11,
    ];
    const corner = (at: number) => {
      const angle = (at / corners + scatter(index, 2)) * 2 * Math.PI;
      const reach = (index < 15 ? 11 : 6) * (0.7 + scatter(index, at) * 0.5);
      return { x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach };
    };
    return {
      d: `${polyline(range(corners).map(corner))}Z`,
      fill: mix(dull, light, scatter(index, 9)),
      stroke: "#17110c",
    };
  });
}

type Span = [number, number];

const FLOOR = 58;
/** Half a doorway, as a share of half a wall. */
const DOOR = 0.42;

const range = (length: number) => Array.from({ length }, (_, index) => index);
const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** One of a few even steps from 0 to 1, so that many shapes share a colour. */
const shade = (first: number, second = 0) => Math.floor(scatter(first, second) * 5) / 4;

/** One path for each colour, the lightest on top. A room is drawn at every step, so it must be few elements. */
function merged(shapes: Shape[]): Shape[] {
  const byFill = new Map<string, Shape>();
  for (const shape of shapes)
    byFill.set(shape.fill, { ...shape, d: (byFill.get(shape.fill)?.d ?? "") + shape.d });
  return [...byFill.values()].sort((one, other) => (one.fill < other.fill ? -1 : 1));
}

/** `along` runs from -1 to 1, and `up` from 0 at the floor to 1. */
function onWall(along: number, up: number) {
  const reach = FLOOR + (100 - FLOOR) * up;
  return { x: along * reach, y: -reach };
}

function patch([from, to]: Span, [low, high]: Span): string {
  return `${polyline([onWall(from, low), onWall(to, low), onWall(to, high), onWall(from, high)])}Z`;
}

function masonry([from, to]: Span, scenery: Scenery): Shape[] {
  const { dark, wall } = PAINTS[scenery];
  const bricks = range(28).flatMap((index) => {
    const course = Math.floor(index / 7);
    const edge = ((index % 7) - (course % 2) / 2) / 3 - 1;
    const brick: Span = [Math.max(edge, from), Math.min(edge + 1 / 3, to)];
    if (brick[0] >= brick[1]) return [];
    const fill = mix(
      mix(...wall, shade(index)),
      "#2d5232",
      scenery === "water" && course === 0 ? 0.6 : 0,
    );
    return { d: patch(brick, [course / 4, (course + 1) / 4]), fill, stroke: dark };
  });
  return merged(bricks);
}

function foliage([from, to]: Span): Shape[] {
  const clumps = Math.round((to - from) * 70);
  const leaves = range(clumps).map((index) => {
    const { x, y } = onWall(from + (to - from) * ((index * 0.618) % 1), 0.06 + index / clumps);
    const isBlossom = index % 19 === 7;
    const fill = isBlossom ? "#f3dfd0" : mix(...PAINTS.hedge.wall, shade(index, to));
    return { d: disc(x, y, isBlossom ? 1.4 : 4 + scatter(index, 3) * 3.5), fill };
  });
  return merged(leaves);
}

function mirrors([from, to]: Span): Shape[] {
  const panes = to - from > 1 ? 3 : 1;
  const width = (to - from) / panes;
  return range(panes).flatMap((index) => {
    const at = (share: number) => from + (index + share) * width;
    const gleam = (share: number, breadth: number) => ({
      d: polyline([
        onWall(at(share), 0.1),
        onWall(at(share + breadth), 0.1),
        onWall(at(share + breadth + 0.3), 0.9),
        onWall(at(share + 0.3), 0.9),
      ]),
      fill: "#ffffff38",
    });
    const fill = mix(...PAINTS.glass.wall, 0.35 + 0.3 * (index % 2));
    return [
      { d: patch([at(0.04), at(0.96)], [0.07, 0.93]), fill, stroke: "#d9b36a" },
      gleam(0.16, 0.16),
      gleam(0.4, 0.05),
    ];
  });
}
