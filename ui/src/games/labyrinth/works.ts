// What the levers do to the tiles of a map.
import type { Lever, Panel, Patrol, Point } from "../../backend/generated/labyrinth";

export const FULL_DEPTH = 3;

/** The tile that each lever opens at rest, and then when pulled. */
export const TILES_OF: Record<Lever, [string, string]> = {
  ab: ["A", "B"],
  cd: ["C", "D"],
  sluice: ["_", "~"],
};

/** How a map stands before anyone has moved. */
export const AT_REST: Panel = { levers: [], drained: 0, goose: null };

export const isDoor = (tile: string) => /^[A-D]$/.test(tile);
export const isBasin = (tile: string) => TILES_OF.sluice.includes(tile);
/** What players call a basin. */
export const numberOfBasin = (tile: string) => TILES_OF.sluice.indexOf(tile) + 1;

export function isOpen(door: string, { levers }: Panel): boolean {
  const pulled = levers.some(({ lever, pulled }) => pulled && TILES_OF[lever].includes(door));
  return pulled === (door === "B" || door === "D");
}

export const depthOf = (basin: string, { drained }: Panel) =>
  basin === "_" ? drained : FULL_DEPTH - drained;

export const pointOf = ([x, y]: [number, number]): Point => ({ x, y });

/** The goose's tile, and those before and behind it, where its beat has them. */
export function whereIs({ beat, place, isReturning }: Patrol) {
  const along = (tiles: number) => {
    const tile = beat[place + (isReturning ? -tiles : tiles)];
    return tile && pointOf(tile);
  };
  return { at: along(0) ?? { x: 0, y: 0 }, ahead: along(1), behind: along(-1) };
}
