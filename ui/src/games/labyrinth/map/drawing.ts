// Turns rows of tiles into the lines of a map drawn by hand.
import type { Point } from "../../../backend/generated/labyrinth";
import { distance } from "../../../kit/geometry";
import { polyline, scatter, towards, wayBetween, WAYS } from "../geometry";

/** The side of a tile, in the map's own units. */
export const TILE = 24;

export type Frame = { x: number; y: number; width: number; height: number };

export const tileAt = (map: string[], { x, y }: Point) => map[y]?.[x] ?? "#";
export const isFloor = (map: string[], at: Point) => tileAt(map, at) !== "#";
export const centreOf = ({ x, y }: Point) => ({ x: (x + 0.5) * TILE, y: (y + 0.5) * TILE });
export const isSame = (one: Point, other: Point) => one.x === other.x && one.y === other.y;
/** The way that a gate points, or -1 for any other tile. */
export const arrowOf = (tile: string) => ["^", ">", "v", "<"].indexOf(tile);

/** Every tile that is not wall, in reading order. */
export function floorOf(map: string[]): Point[] {
  return map.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === "#" ? [] : { x, y })));
}

/** The floor and a thin band of wall around it, so that the outer wall takes little room. */
export function frameOf(map: string[]): Frame {
  const floor = floorOf(map);
  const [xs, ys] = [floor.map(({ x }) => x), floor.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - BAND, Math.min(...ys) - BAND];
  const [right, bottom] = [Math.max(...xs) + 1 + BAND, Math.max(...ys) + 1 + BAND];
  return {
    x: left * TILE,
    y: top * TILE,
    width: (right - left) * TILE,
    height: (bottom - top) * TILE,
  };
}

/** The floor tile under a point, or one just beside it, since a fingertip is wider than a tile. */
export function floorNear(map: string[], point: Point): Point | undefined {
  const under = { x: Math.floor(point.x / TILE), y: Math.floor(point.y / TILE) };
  const gap = (at: Point) => distance(centreOf(at), point);
  const around = [under, ...WAYS.map((way) => towards(under, way))];
  return around.filter((at) => isFloor(map, at)).sort((one, other) => gap(one) - gap(other))[0];
}

/** Paths for the floor, the walls' edges and the joints between tiles. */
export function linesOf(map: string[]) {
  const lines = { floor: "", walls: "", joints: "" };
  for (const at of floorOf(map)) {
    const corner = (index: number) =>
      wobbled(at.x + (((index + 1) >> 1) & 1), at.y + ((index >> 1) & 1));
    lines.floor += `${polyline(WAYS.map(corner))}Z`;
    for (const way of WAYS) {
      const edge = polyline([corner(way), corner(way + 1)]);
      if (!isFloor(map, towards(at, way))) lines.walls += edge;
      else if (way < 2) lines.joints += edge;
    }
  }
  return lines;
}

/** A walk that keeps to the right of each passage, so that there and back are two lines. */
export function routePath(leg: Point[]): string {
  const points = leg.flatMap((from, index) => {
    const to = leg[index + 1];
    if (!to) return centreOf(from);
    const side = towards({ x: 0, y: 0 }, (wayBetween(from, to) + 1) % 4);
    const along = (share: number) =>
      centreOf({
        x: from.x + (to.x - from.x) * share + side.x * LANE,
        y: from.y + (to.y - from.y) * share + side.y * LANE,
      });
    return [along(0.25), along(0.75)];
  });
  return polyline(points);
}

/** In tiles. */
const BAND = 0.4;
const LANE = 0.14;

function wobbled(x: number, y: number): Point {
  return { x: x * TILE + scatter(x, y) * 1.6 - 0.8, y: y * TILE + scatter(y + 50, x) * 1.6 - 0.8 };
}
