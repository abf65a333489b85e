import { expect, test } from "vitest";
import type { Asking } from "../../../backend/generated/sync";
import { cleared, draftFor, undone } from "./draft";

const prompt = (serial: number, number: number) => ({ serial, number }) as Asking;
const strokes = [
  [1, 1],
  [2, 2],
];
const draft = { ...draftFor(prompt(1, 1), null), words: "Toast", strokes, inWords: true };

test("undo takes back a stroke, and a clear", () => {
  expect(undone(draft).strokes).toEqual([[1, 1]]);
  expect(undone(cleared(cleared(draft))).strokes).toEqual(strokes);
});

test("work can be had back after any number of skips, but not at the next prompt", () => {
  const skipped = draftFor(prompt(3, 1), draftFor(prompt(2, 1), draft));
  expect(skipped).toMatchObject({ words: "", strokes: [], earlierWords: "Toast" });
  expect(undone(skipped).strokes).toEqual(strokes);
  const next = draftFor(prompt(2, 2), draft);
  expect(next).toMatchObject({ earlierWords: "", earlierStrokes: [], inWords: true });
});
