import { expect, test } from "vitest";
import { markAt, MAX_LINE_POINTS, notesFrom, withInk, withMarker, withNextMark } from "./notes";

const clean = notesFrom(undefined, 1);
const at = { x: 2, y: 3 };

test("notes last for one deal", () => {
  const saved = withMarker(clean, at);
  expect(notesFrom(saved, 1)).toEqual(saved);
  expect(notesFrom(saved, 2).marker).toBeNull();
  expect(notesFrom("nonsense", 1)).toEqual(clean);
});

test("the marker turns the way it moves", () => {
  expect(withMarker(withMarker(clean, at), { x: 0, y: 3 }).marker?.way).toBe(3);
});

test("taps cycle a tile's marks", () => {
  let notes = clean;
  const tap = (isLantern: boolean) => markAt((notes = withNextMark(notes, at, isLantern)), at);
  expect([false, false, false, true, true].map(tap)).toEqual([
    "maybe",
    "cross",
    undefined,
    "lit",
    undefined,
  ]);
});

test("endless scribbling stays within what a seat may save, and spares the marks", () => {
  const line = Array.from({ length: MAX_LINE_POINTS }, () => ({ x: -1000, y: -1000 }));
  let notes = withNextMark(clean, at, false);
  for (let strokes = 0; strokes < 10; strokes++) notes = withInk(notes, { line });
  expect(JSON.stringify(notes).length).toBeLessThan(64 * 1024);
  expect([markAt(notes, at), notes.ink.at(-1)]).toEqual(["maybe", { line }]);
});
