// Words the pages that a host sends as data.
import type * as data from "../../../backend/generated/defuse";
import { wordMessage } from "../../../words";
import { LEAST_PAIRS, type Block, type Cell, type Page, type Table } from "./pages";

/** Undefined if a newer host sent anything that cannot be drawn, since part of a manual is no use. */
export function wordPages(pages: data.Page[]): Page[] | undefined {
  try {
    return pages.map(({ title, instrument, blocks }) => ({
      title: word(title),
      instrument,
      preface: "",
      blocks: joinProse(blocks.map(wordBlock)),
    }));
  } catch {
    return undefined;
  }
}

function word(message: data.Message): string {
  const text = wordMessage(message, "");
  if (!text) throw new Error(`Cannot word "${message.id}"`);
  return text;
}

const prose = (text: string): Block => ({ type: "prose", text });

function wordBlock({ type, content }: data.Block): Block {
  switch (type) {
    case "heading":
      return prose(`### ${word(content)}`);
    case "paragraph":
      return prose(word(content));
    case "rules":
      return prose(content.map((rule, at) => `${at + 1}. ${word(rule)}`).join("\n"));
    case "notes":
      return prose(`> ${content.map(word).join(" ")}`);
    case "table":
      return { type, ...wordTable(content) };
    case "pairs":
      return { type: content.rows.length < LEAST_PAIRS ? "table" : type, ...wordTable(content) };
    case "words":
      return { type, words: content };
    default:
      throw new Error("Cannot draw this kind of block", { cause: type satisfies never });
  }
}

function wordTable({ headings, rows }: data.Table): Table {
  return { headings: headings.map(word), rows: rows.map((row) => row.map(wordCell)) };
}

function wordCell(cell: data.Cell): Cell {
  if ("text" in cell) return { type: "text", text: cell.text };
  if ("message" in cell) return { type: "text", text: word(cell.message) };
  if ("caption" in cell) return { type: "caption", caption: cell.caption };
  if ("marks" in cell) return { type: "marks", code: cell.marks };
  if ("paint" in cell) {
    const name = word({ id: "defuse-color", args: { color_name: cell.paint } });
    const capitalised = name.replace(/^./u, (initial) => initial.toUpperCase());
    return { type: "paint", color: cell.paint, name: capitalised };
  }
  throw new Error("Cannot draw this kind of cell", { cause: cell satisfies never });
}

/** A run of prose is set as one text, so that a heading keeps close to its list. */
function joinProse(blocks: Block[]): Block[] {
  const joined: Block[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    if (last?.type === "prose" && block.type === "prose") last.text += `\n\n${block.text}`;
    else joined.push(block);
  }
  return joined;
}
