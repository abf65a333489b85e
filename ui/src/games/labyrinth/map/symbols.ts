// Names the symbols on a map, for its legend and for a screen reader.
import type { Chart, Point } from "../../../backend/generated/labyrinth";
import { labyrinth as words } from "../../../strings/labyrinth";
import { towards } from "../geometry";
import { arrowOf, isFloor, tileAt } from "./drawing";

export type Drawn = Pick<Chart, "map" | "landmarks" | "scenery">;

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
  const what = `${nameOf(tile, drawn)} ${words.onPage[arrowOf(tile)] ?? ""}`.trim();
  const open = words.onPage.filter((_, way) => isFloor(drawn.map, towards(at, way)));
  return `${words.place(at.y + 1, at.x + 1, what)} ${words.waysOut(open)}`;
}

function nameOf(tile: string, { landmarks, scenery }: Drawn): string {
  const { lantern, exit, start, trap, gate, floor } = words.tiles;
  const names: Record<string, string> = {
    L: lantern,
    E: exit,
    S: start,
    X: trap,
    "%": words.passage("rubble", scenery),
  };
  return landmarks[tile] ?? names[tile] ?? (arrowOf(tile) < 0 ? floor : gate);
}
