// The Navigator's marker and pencil, as they are saved. The rules never see them.
import type { Point } from "../../../backend/generated/labyrinth";
import { wayBetween } from "../geometry";
import { isSame } from "./drawing";

export type Mark = "maybe" | "cross" | "lit";
/** A line through points in the map's units, or a mark on a tile. */
export type Ink = { line: Point[] } | { at: Point; mark: Mark };
export type Notes = {
  /** The puzzle that they were made on. */
  deal: number;
  marker: { at: Point; way: number } | null;
  /** Oldest first. */
  ink: Ink[];
};

/** What a seat saved on this puzzle, or a clean sheet. */
export function notesFrom(saved: unknown, deal: number): Notes {
  const notes = saved as Notes | null | undefined;
  return notes?.deal === deal && Array.isArray(notes.ink) ? notes : { deal, marker: null, ink: [] };
}

/** The marker turns the way it moves, as an Explorer does. */
export function withMarker(notes: Notes, at: Point): Notes {
  const from = notes.marker;
  if (from && isSame(from.at, at)) return notes;
  return { ...notes, marker: { at, way: from ? wayBetween(from.at, at) : 0 } };
}

export function withMarkerTurned({ marker, ...notes }: Notes): Notes {
  return { ...notes, marker: marker && { ...marker, way: (marker.way + 1) % 4 } };
}

export function markAt({ ink }: Notes, at: Point): Mark | undefined {
  return ink.flatMap((item) => ("at" in item && isSame(item.at, at) ? item.mark : []))[0];
}

/** Each tap on a tile gives its next mark, and then none. */
export function withNextMark(notes: Notes, at: Point, isLantern: boolean): Notes {
  const cycle: (Mark | undefined)[] = isLantern ? ["lit"] : ["maybe", "cross"];
  const mark = cycle[cycle.indexOf(markAt(notes, at)) + 1];
  const others = {
    ...notes,
    ink: notes.ink.filter((item) => !("at" in item && isSame(item.at, at))),
  };
  return mark ? withInk(others, { at, mark }) : others;
}

/** Once the sheet is full, the oldest lines fade. */
export function withInk(notes: Notes, added: Ink): Notes {
  const ink = [...notes.ink, added];
  while (JSON.stringify(ink).length > MAX_BYTES)
    ink.splice(
      Math.max(
        0,
        ink.findIndex((item) => "line" in item),
      ),
      1,
    );
  return { ...notes, ink };
}

/** The longest line that is sure to fit. */
export const MAX_LINE_POINTS = 1200;
/** A seat may save 64 KiB. */
const MAX_BYTES = 48_000;
