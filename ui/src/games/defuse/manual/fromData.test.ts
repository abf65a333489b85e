import { expect, test } from "vitest";
import type { Block, Message } from "../../../backend/generated/defuse";
import { wordPages } from "./fromData";

const title = { id: "defuse-wires-title" };
const blocksOf = (...blocks: Block[]) => wordPages([{ title, blocks }])?.[0]?.blocks;
const rule = (condition: Message): Message => ({
  id: "defuse-rule",
  args: { condition, outcome: { id: "defuse-wires-then-last" } },
});

test("rules are worded and numbered under their heading", () => {
  const twoRed = { id: "defuse-wires-if-exactly", args: { count: 2, color_name: "red" } };
  expect(
    blocksOf(
      { type: "heading", content: { id: "defuse-wires-list-heading", args: { count: 3 } } },
      { type: "rules", content: [rule(twoRed)] },
    ),
  ).toEqual([
    {
      type: "prose",
      text: "### Three wires\n\n1. If **exactly two wires are red**, cut the **last** wire.",
    },
  ]);
});

test("a colour is sampled by what the file calls it, and a short list of pairs is a table", () => {
  const rows = [[{ paint: "blue" }, { text: "4" }]];
  expect(blocksOf({ type: "pairs", content: { headings: [title, title], rows } })).toEqual([
    {
      type: "table",
      headings: ["Wires", "Wires"],
      rows: [
        [
          { type: "paint", color: "blue", name: "Blue" },
          { type: "text", text: "4" },
        ],
      ],
    },
  ]);
});

test("a manual with anything from a newer host is given up whole", () => {
  expect(blocksOf({ type: "rules", content: [rule({ id: "defuse-if-raining" })] })).toBeUndefined();
  expect(blocksOf({ type: "maze", content: [] } as unknown as Block)).toBeUndefined();
});
