// Names the symbols on a map, for its legend and for a screen reader.
import type { Chart, Point } from "../../../backend/generated/labyrinth";
import { list, t, wordMessage } from "../../../words";
import { towards } from "../geometry";
import { arrowOf, isFloor, tileAt } from "./drawing";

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
  return present.map((tile) => ({ tile, name: nameOf(tile, drawn) }));
}

/** A tile in words, with its ways out as they lie on the page. */
export function describeTile(at: Point, drawn: Drawn): string {
  const tile = tileAt(drawn.map, at);
  const ways = WAYS_ON_PAGE.map((way) => t("ui-labyrinth-way", { way }));
  const [name, way] = [nameOf(tile, drawn), ways[arrowOf(tile)]];
  return t("ui-labyrinth-place", {
    row: at.y + 1,
    column: at.x + 1,
    what: way ? t("ui-labyrinth-tile-pointing", { name, way }) : name,
    open: list(ways.filter((_, way) => isFloor(drawn.map, towards(at, way)))),
  });
}

function nameOf(tile: string, { landmarks, landmarkTexts, scenery }: Drawn): string {
  if (tile === "%") return t("ui-labyrinth-passage", { passage: "rubble", scenery });
  const kind = TILES[tile] ?? (arrowOf(tile) < 0 ? "floor" : "gate");
  return wordMessage(landmarkTexts?.[tile], landmarks[tile] ?? t("ui-labyrinth-tile", { kind }));
}
