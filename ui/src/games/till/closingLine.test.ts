import { expect, test } from "vitest";
import type { Message } from "../../backend/generated/till";
import { wordMessage } from "../../words";
import { lineOnTheRoll } from "./closingLine";

test.each<[Message, number]>([
  [{ id: "till-won", args: { score: 1650, served: 11, fewest: 9, lost: 1 } }, 4],
  [{ id: "till-lost", args: { score: 70, lost: 3 } }, 2],
])("the roll has the host's line, broken into parts", (text, parts) => {
  const lines = lineOnTheRoll(text)?.split("\n");
  expect(lines).toHaveLength(parts);
  expect(lines?.join(" ")).toBe(wordMessage(text));
});

test("an older or a newer host's line is left to its English", () => {
  expect([undefined, { id: "till-drawn" }].map(lineOnTheRoll)).toEqual([null, null]);
});
