import { expect, test } from "vitest";
import { keepUnchanged } from "./unchanged";

test("equal parts keep their identity", () => {
  const previous = { theme: { accent: "#ffcc00" }, wires: [{ cut: false }, { cut: false }] };
  const next = { theme: { accent: "#ffcc00" }, wires: [{ cut: false }, { cut: true }] };
  const kept = keepUnchanged(previous, next);
  expect(kept.theme).toBe(previous.theme);
  expect(kept.wires[0]).toBe(previous.wires[0]);
  expect(previous.wires[1]).toEqual({ cut: false });
});

test("the result always equals the new value", () => {
  const values = [
    null,
    0,
    "a",
    [],
    {},
    [1],
    [1, 2],
    { 0: 1 },
    { a: 1 },
    { b: 1 },
    { a: {} },
    { a: [] },
  ];
  for (const previous of values) {
    for (const next of values) expect(keepUnchanged(previous, next)).toStrictEqual(next);
  }
});
