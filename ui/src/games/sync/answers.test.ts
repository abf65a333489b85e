import { expect, test } from "vitest";
import type { Asking } from "../../backend/generated/sync";
import { firstDraft, offTheFence } from "./answers";

test("a touch on the fence goes to its nearer side, and a step goes over it", () => {
  expect([-5, 40.4, 40.6, 49.9, 50, 59, 130].map((at) => offTheFence(at))).toEqual([
    0, 40, 40, 40, 60, 60, 100,
  ]);
  expect([offTheFence(41, 40), offTheFence(59, 60), offTheFence(49, 50)]).toEqual([60, 40, 40]);
});

test("a ranking starts with every item, and an answer being changed starts as it was", () => {
  const ranking = { mine: null, items: ["a", "b", "c"] } as Asking;
  expect([firstDraft(ranking)].flat().sort()).toEqual([1, 2, 3]);
  expect(firstDraft({ ...ranking, mine: [3, 1, 2] })).toEqual([3, 1, 2]);
  expect(firstDraft({ mine: 0 } as Asking)).toBe(0);
  expect(firstDraft({ mine: null } as Asking)).toBeNull();
});
