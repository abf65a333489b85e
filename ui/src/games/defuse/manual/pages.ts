// A manual as the booklet draws it, with everything in the reader's words.
import type { Kind } from "../../../backend/generated/defuse";

export interface Page {
  /** Empty if an author's manual has no `##` headings. */
  title: string;
  /** What stands before the first heading, on the first page only. */
  preface: string;
  blocks: Block[];
  /** The kind whose instrument goes with it. */
  instrument?: Kind;
}

export type Block =
  | { type: "prose"; text: string }
  | ({ type: "table" | "pairs" } & Table)
  | { type: "words"; words: string[] };

export type Table = { headings: string[]; rows: Cell[][] };

export type Cell =
  | { type: "text"; text: string }
  | { type: "paint"; color: string; name: string }
  | { type: "caption"; caption: string }
  | { type: "marks"; code: string };

/** With fewer rows than this, a table of pairs is not worth setting as a grid. */
export const LEAST_PAIRS = 9;
