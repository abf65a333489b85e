import { expect, test } from "vitest";
import { dialFace, nearest } from "./geometry";

test("a dial's marks never overlap, and long words do not go round it", () => {
  for (let count = 2; count <= 10; count++) {
    const { marks, markWidth, width } = dialFace(Array.from({ length: count }, (_, at) => `${at}`));
    const overlaps = marks.filter(([x, y], at) =>
      marks.slice(0, at).some(([a, b]) => Math.abs(a - x) < markWidth && Math.abs(b - y) < 44),
    );
    expect([overlaps, width <= 252], `${count}`).toEqual([[], true]);
  }
  expect(dialFace(Array(8).fill("conservatory"))).toBeNull();
});

test("the nearest point is found", () => {
  expect(
    nearest(
      [
        [0, 0],
        [10, 0],
        [10, 10],
      ],
      [8, 3],
    ),
  ).toBe(1);
});
