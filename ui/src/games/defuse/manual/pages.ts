// Cuts a manual's Markdown into a booklet: a page for each `##` heading, with its tables set apart.
import type { Tokens } from "marked";
import { parse } from "../../../components/markdown/tokens";

export interface Page {
  /** Empty if the manual has no such headings. */
  title: string;
  /** What stands before the first heading, on the first page only. */
  preface: string;
  blocks: Block[];
}

export type Table = { headings: string[]; rows: string[][] };

export type Block =
  | { type: "prose"; text: string }
  | ({ type: "table" | "pairs" } & Table)
  | { type: "words"; words: string[] };

/** Never empty. */
export function paginate(manual: string): Page[] {
  const tokens = parse(manual, false).filter(({ type }) => type !== "hr");
  const starts = tokens.flatMap((token, at) =>
    token.type === "heading" && token.depth === 2 ? at : [],
  );
  const source = (from: number, to?: number) =>
    tokens
      .slice(from, to)
      .map(({ raw }) => raw)
      .join("");

  return (starts.length > 0 ? starts : [-1]).map((start, number) => {
    const blocks: Block[] = [];
    for (const token of tokens.slice(start + 1, starts[number + 1])) {
      const last = blocks.at(-1);
      if (token.type === "table") blocks.push(setOut(token));
      else if (last?.type === "prose") last.text += token.raw;
      else if (token.type !== "space") blocks.push({ type: "prose", text: token.raw });
    }
    const title = source(start, start + 1)
      .replace(/^\s*#+\s*(module:)?|[*_`]|\n[^]*/gi, "")
      .trim();
    return { title, preface: number === 0 ? source(0, Math.max(start, 0)).trim() : "", blocks };
  });
}

/** The dots and hyphens of a cell such as "• —", if that is all it holds. */
export function morseIn(cell: string): string | undefined {
  return /^[•—]( [•—])*$/.test(cell) ? cell.replace(/• ?/g, ".").replace(/— ?/g, "-") : undefined;
}

/** A long, thin table reads better as a grid, and a word list as words that can be ruled out. */
function setOut(table: Tokens.Table): Block {
  const headings = table.header.map(({ text }) => text);
  const rows = table.rows.map((row) => row.map(({ text }) => text));
  if (headings.join() === "Starts,Words") {
    return {
      type: "words",
      words: [...new Set(rows.flatMap(([, words = ""]) => words.split(", ")))],
    };
  }
  const isThin = headings.length === 2 && rows.flat().every((cell) => /^[\w.•— ]{1,8}$/.test(cell));
  return { type: isThin && rows.length > 8 ? "pairs" : "table", headings, rows };
}
