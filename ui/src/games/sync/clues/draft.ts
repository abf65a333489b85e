// A clue in the making. What is cleared or skipped can be had back.
import type { Asking, Clue } from "../../../backend/generated/sync";
import type { Stroke } from "../sketch/strokes";

export type Draft = {
  serial: number;
  number: number;
  words: string;
  strokes: Stroke[];
  /** A sketch is being described. The choice lasts from one prompt to the next. */
  inWords: boolean;
  earlierWords: string;
  earlierStrokes: Stroke[];
};

const BLANK = { words: "", strokes: [], earlierWords: "", earlierStrokes: [] };

/** The draft for the prompt on screen, given the last one that was saved. */
export function draftFor({ serial, number }: Asking, saved: Draft | null): Draft {
  if (saved?.serial === serial) return saved;
  // A skip changes the serial and leaves the number.
  if (saved?.number === number)
    return {
      ...cleared(saved),
      serial,
      words: "",
      earlierWords: saved.words || saved.earlierWords,
    };
  return { ...BLANK, serial, number, inWords: saved?.inWords ?? false };
}

export const cleared = (draft: Draft): Draft =>
  draft.strokes.length > 0 ? { ...draft, strokes: [], earlierStrokes: draft.strokes } : draft;

/** Without its last stroke. An empty napkin gets back what was on it. */
export const undone = (draft: Draft): Draft =>
  draft.strokes.length > 0
    ? { ...draft, strokes: draft.strokes.slice(0, -1) }
    : { ...draft, strokes: draft.earlierStrokes, earlierStrokes: [] };

/** Null while there is nothing to lay. */
export function clueOf({ words, strokes, inWords }: Draft, isDial: boolean): Clue | null {
  if (isDial || inWords) return words.trim() || null;
  return strokes.length > 0 ? strokes : null;
}
