import { expect, test } from "vitest";
import { wayOfGesture } from "./gesture";

const SCENE = { x: 100, y: 50, width: 200 };
const tap = (x: number, y: number) => wayOfGesture({ x, y }, { x, y }, SCENE);

test("a swipe goes its own way, wherever it starts", () => {
  expect(wayOfGesture({ x: 290, y: 150 }, { x: 250, y: 160 }, SCENE)).toBe(3);
});

test("a tap in a passage steps into it", () => {
  expect([tap(200, 70), tap(280, 140), tap(210, 230), tap(120, 150)]).toEqual([0, 1, 2, 3]);
});

test("a tap on the floor or in a corner, and a swipe cut short, are no step", () => {
  const short = wayOfGesture({ x: 295, y: 150 }, { x: 280, y: 150 }, SCENE);
  expect([tap(210, 160), tap(110, 60), short]).toEqual([undefined, undefined, undefined]);
});
