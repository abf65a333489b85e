// Cuts Markdown into a booklet: a page for each `##` heading, with its tables set apart.
// This is for an author's own manual, and for a host whose pages are absent or cannot be worded.
import type { Tokens } from "marked";
import { parse } from "../../../components/markdown/tokens";
import { readCaption } from "../drawings/symbols";
import { isPaint } from "../paints";
import { LEAST_PAIRS, type Block, type Cell, type Page } from "./pages";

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

/** A long, thin table reads better as a grid. */
function setOut(table: Tokens.Table): Block {
  const headings = table.header.map(({ text }) => text);
  const rows = table.rows.map((row) => row.map(({ text }) => text));
  // Release 5b4fef8 sends the passwords in no other form, and only ever in English.
  if (headings.join() === "Starts,Words") {
    const words = rows.flatMap(([, words = ""]) => words.split(", "));
    return { type: "words", words: [...new Set(words)] };
  }
  const isThin = headings.length === 2 && rows.flat().every((cell) => /^[\w.•— ]{1,8}$/.test(cell));
  const type = isThin && rows.length >= LEAST_PAIRS ? "pairs" : "table";
  return { type, headings, rows: rows.map((row) => row.map((text) => readCell(text, type))) };
}

/** A cell that holds only a symbol, a colour or flashes such as "• —" is drawn as one. */
function readCell(text: string, layout: "table" | "pairs"): Cell {
  if (readCaption(text).Drawing) return { type: "caption", caption: text };
  if (isPaint(text)) return { type: "paint", color: text, name: text };
  // In an ordinary table, a dash or a bullet is more likely to mean "none" or "yes".
  if (layout === "pairs" && /^[•—]( [•—])*$/.test(text)) {
    return { type: "marks", code: text.replace(/• ?/g, ".").replace(/— ?/g, "-") };
  }
  return { type: "text", text };
}
