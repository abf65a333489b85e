// Names the symbols on a map, for its legend and for a screen reader.
import type { Chart, Panel, Patrol, Point } from "../../../backend/generated/labyrinth";
import { list, t, wordMessage } from "../../../words";
import { towards, wayBetween } from "../geometry";
import {
  AT_REST,
  depthOf,
  isBasin,
  isDoor,
  isOpen,
  numberOfBasin,
  pointOf,
  whereIs,
} from "../works";
import { arrowOf, isFloor, isSame, tileAt } from "./drawing";

export type Drawn = Pick<Chart, "map" | "landmarks" | "landmarkTexts" | "scenery">;

const WAYS_ON_PAGE = ["up", "right", "down", "left"] as const;
const TILES: Record<string, "lantern" | "exit" | "start" | "trap"> = {
  L: "lantern",
  E: "exit",
  S: "start",
  X: "trap",
};

/** One entry for each kind of symbol that the map has. */
export function legendOf(drawn: Drawn): { tile: string; name: string }[] {
  const tiles = drawn.map.join("").replace(/[v^<]/g, ">");
  const present = [...Object.keys(drawn.landmarks), ..."LESX>%"].filter((tile) =>
    tiles.includes(tile),
  );
  // The legend draws a door as it stands at rest, and B and D are the ones that are shut.
  const door = /[BD]/.exec(tiles)?.[0] ?? "B";
  return [
    ...present.map((tile) => ({ tile, name: nameOf(tile, drawn) })),
    ...([...tiles].some(isDoor) ? [{ tile: door, name: t("ui-labyrinth-legend-door") }] : []),
    ...([...tiles].some(isBasin) ? [{ tile: "~", name: t("ui-labyrinth-legend-basin") }] : []),
  ];
}

/** A tile in words, with its ways out as they lie on the page. */
export function describeTile(at: Point, drawn: Drawn, panel: Panel = AT_REST): string {
  const tile = tileAt(drawn.map, at);
  const ways = WAYS_ON_PAGE.map((way) => t("ui-labyrinth-way", { way }));
  const [name, way] = [stateOf(tile, panel) ?? nameOf(tile, drawn), ways[arrowOf(tile)]];
  const what = way ? t("ui-labyrinth-tile-pointing", { name, way }) : name;
  const isOnBeat = panel.goose?.beat.some((tile) => isSame(pointOf(tile), at));
  return t("ui-labyrinth-place", {
    row: at.y + 1,
    column: at.x + 1,
    what: isOnBeat ? t("ui-labyrinth-on-beat", { what }) : what,
    open: list(ways.filter((_, way) => isFloor(drawn.map, towards(at, way)))),
  });
}

/** Where the goose is, and which way it faces on the page. */
export function describeGoose(patrol: Patrol): string {
  const { at, ahead } = whereIs(patrol);
  const place = { row: at.y + 1, column: at.x + 1 };
  if (!ahead) return t("ui-labyrinth-goose-turning", place);
  const way = t("ui-labyrinth-way", { way: WAYS_ON_PAGE[wayBetween(at, ahead)] ?? "up" });
  return t("ui-labyrinth-goose-at", { ...place, way });
}

function stateOf(tile: string, panel: Panel): string | undefined {
  if (isDoor(tile))
    return t("ui-labyrinth-door-state", { letter: tile, open: isOpen(tile, panel) });
  if (!isBasin(tile)) return undefined;
  return t("ui-labyrinth-basin-state", { basin: numberOfBasin(tile), depth: depthOf(tile, panel) });
}

function nameOf(tile: string, { landmarks, landmarkTexts, scenery }: Drawn): string {
  if (tile === "%") return t("ui-labyrinth-passage", { passage: "rubble", scenery });
  const kind = TILES[tile] ?? (arrowOf(tile) < 0 ? "floor" : "gate");
  return wordMessage(landmarkTexts?.[tile], landmarks[tile] ?? t("ui-labyrinth-tile", { kind }));
}
