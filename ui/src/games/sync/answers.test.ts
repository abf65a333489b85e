import { expect, test } from "vitest";
import { offTheFence } from "./answers";

test("a touch on the fence goes to its nearer side, and a step goes over it", () => {
  expect([-5, 40.4, 40.6, 49.9, 50, 59, 130].map((at) => offTheFence(at))).toEqual([
    0, 40, 40, 40, 60, 60, 100,
  ]);
  expect([offTheFence(41, 40), offTheFence(59, 60), offTheFence(49, 50)]).toEqual([60, 40, 40]);
});
