import { expect, test } from "vitest";
import type { Chamber } from "../../../backend/generated/labyrinth";
import { narrate, type Attempt } from "./narration";

const corridor: Chamber = {
  scenery: "hedge",
  explorer: "compass",
  sides: [
    { direction: "north", passage: "open" },
    { direction: "east", passage: "wall" },
    { direction: "south", passage: "open" },
    { direction: "west", passage: "wall" },
  ],
  inGateway: false,
  landmark: null,
  lantern: false,
  lanternsLit: 0,
  lanternCount: 2,
  oil: null,
  oilLeft: null,
  trapsSprung: 0,
  maxTraps: null,
  note: "",
};

const narrated = (attempt: Partial<Attempt>) =>
  narrate({
    way: 0,
    from: corridor,
    to: corridor,
    refusal: null,
    partner: "Alex",
    before: null,
    ...attempt,
  });

test("steps in a straight line are counted, and a turn or a trap starts again", () => {
  const second = narrated({ before: narrated({}) });
  expect(second.text).toBe("North, 2 steps.");
  expect(narrated({ way: 2, before: second }).text).toBe("South, 1 step.");
  const fall = narrated({ to: { ...corridor, trapsSprung: 1 }, before: second });
  expect([fall.kind, narrated({ before: fall }).text]).toEqual(["fall", "North, 1 step."]);
});

test("a wall is named for its scenery, and any other refusal is passed on", () => {
  const refusal = { reason: "stale", message: "Too late." };
  expect(narrated({ way: 1, refusal }).text).toBe("East: hedge. No way through.");
  expect(narrated({ refusal }).text).toBe("Too late.");
});

test("the last lantern sends the Explorer to their partner", () => {
  expect(narrated({ to: { ...corridor, lanternsLit: 1 } }).text).toContain("1 to go");
  expect(narrated({ to: { ...corridor, lanternsLit: 2 } }).text).toContain("Ask Alex for the exit");
});
