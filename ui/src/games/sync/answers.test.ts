import { expect, test } from "vitest";
import type { Asking } from "../../backend/generated/sync";
import { firstDraft, avoidMiddle } from "./answers";
import { gained, meterReading } from "./score";

test("a touch on the fence goes to its nearer side, and a step goes over it", () => {
  expect([-5, 40.4, 40.6, 49.9, 50, 59, 130].map((at) => avoidMiddle(at))).toEqual([
    0, 40, 40, 40, 60, 60, 100,
  ]);
  expect([avoidMiddle(41, 40), avoidMiddle(59, 60), avoidMiddle(49, 50)]).toEqual([60, 40, 40]);
});

test("a ranking starts with every item, and an answer being changed starts as it was", () => {
  const ranking = { mine: null, items: ["a", "b", "c"] } as Asking;
  expect([firstDraft(ranking)].flat().sort()).toEqual([1, 2, 3]);
  expect(firstDraft({ ...ranking, mine: [3, 1, 2] })).toEqual([3, 1, 2]);
  expect(firstDraft({ mine: 0 } as Asking)).toBe(0);
  expect(firstDraft({ mine: null } as Asking)).toBeNull();
});

test("a score that is nearly a point is not shown as one", () => {
  expect([1, 29 / 30, 0.5].map(gained)).toEqual(["+1", "+0.97", "+0.5"]);
  expect(meterReading((4 * 29) / 30, 3.9, true, true)).toBe("0.03 points short");
});

test("the meter speaks of a key only where one is won", () => {
  expect([true, false].map((hasKey) => meterReading(4, 3, true, hasKey))).toEqual([
    "Key earned",
    "Enough to win",
  ]);
});
