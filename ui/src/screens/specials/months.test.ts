import { expect, test } from "vitest";
import { shifted, weeksOf } from "./months";

test("a month is laid out in weeks from Monday, and months run over the year's end", () => {
  const weeks = weeksOf("2028-02");
  expect(weeks[0].slice(0, 2)).toEqual([null, "2028-02-01"]);
  expect(weeks.at(-1).slice(0, 3)).toEqual(["2028-02-28", "2028-02-29", null]);
  expect(weeksOf("2027-02")).toHaveLength(4);
  expect([shifted("2026-12", 1), shifted("2027-01", -1)]).toEqual(["2027-01", "2026-12"]);
});
