import { expect, test } from "vitest";
import { padBeats } from "./beats";

test("a pad that flashes twice running goes dark in between", () => {
  expect(padBeats(["red", "red"]).map(({ lit }) => lit)).toEqual([null, "red", null, "red", null]);
});
