import { expect, test } from "vitest";
import { moved, offTheFence } from "./answers";

test("a touch on the fence goes to its nearer side, and a step goes over it", () => {
  expect([-5, 40.4, 40.6, 49.9, 50, 59, 130].map((at) => offTheFence(at))).toEqual([
    0, 40, 40, 40, 60, 60, 100,
  ]);
  expect([offTheFence(41, 40), offTheFence(59, 60), offTheFence(49, 50)]).toEqual([60, 40, 40]);
});

test("an item moves either way and the rest keep their order", () => {
  expect([moved([1, 2, 3, 4], 0, 2), moved([1, 2, 3, 4], 3, 0)]).toEqual([
    [2, 3, 1, 4],
    [4, 1, 2, 3],
  ]);
});
