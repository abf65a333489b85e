import { expect, test } from "vitest";
import { describeStroke } from "./shapes";
import { countPoints, pathOf, pointsOf, toStroke } from "./strokes";

const circle = Array.from({ length: 201 }, (_, at) => ({
  x: 50 + 30 * Math.cos((at * Math.PI) / 100),
  y: 50 + 30 * Math.sin((at * Math.PI) / 100),
}));

test("a path keeps its shape in a few whole points", () => {
  const stroke = toStroke(circle);
  expect(countPoints([stroke])).toBeLessThanOrEqual(33);
  for (const { x, y } of pointsOf(stroke))
    expect(Math.abs(Math.hypot(x - 50, y - 50) - 30)).toBeLessThan(1);
  expect(toStroke(pointsOf([0, 0, 5.2, 5, 10, 10]))).toEqual([0, 0, 10, 10]);
  expect(toStroke(pointsOf([0, 0, 40, 0, 20, 0]))).toEqual([0, 0, 40, 0, 20, 0]);
  expect(toStroke(pointsOf([7.1, 7, 7.3, 7]))).toEqual([7, 7]);
});

test("a corner stays sharp, and a repeated point is drawn", () => {
  expect(pathOf(pointsOf([0, 0, 9, 0, 9, 9]))).toBe("M0 0C0 0 9 0 9 0C9 0 9 9 9 9");
  expect(pathOf(pointsOf([1, 1, 1, 1, 1, 1]))).not.toContain("NaN");
});

test("a stroke is told by its shape and place", () => {
  expect(
    [[99, 99], [0, 0, 99, 0], toStroke(circle), [0, 99, 50, 0, 99, 99]].map(describeStroke),
  ).toEqual([
    "A dot at the bottom right.",
    "A straight line from the top left to the top right, 99 long.",
    "A closed shape at the centre, 60 wide and 60 tall.",
    "A bent line from the bottom left to the bottom right, 99 wide and 99 tall.",
  ]);
});
