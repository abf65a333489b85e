import { expect, test } from "vitest";
import type { Chamber } from "../../../backend/generated/labyrinth";
import { narrate, narrateLever, type Attempt } from "./narration";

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

const works = {
  inDoorway: false,
  depthHere: null,
  depths: [0, 0, 0, 0],
  hasGoose: true,
  gooseDistance: null,
  timesCaught: 0,
  canWait: true,
  pulls: 0,
} satisfies Chamber["works"];

test("a wait keeps the count of steps, and a catch is not called a trap", () => {
  const waited = narrated({ way: null, before: narrated({}) });
  expect(narrated({ before: waited }).text).toBe("North, 2 steps.");
  const to = { ...corridor, trapsSprung: 1, works: { ...works, timesCaught: 1 } };
  expect(narrated({ way: null, from: { ...corridor, works }, to }).kind).toBe("caught");
});

test("a lever is told by the doors that it moved", () => {
  const [north, , south, west] = corridor.sides;
  const withEast = (passage: "door" | "shut-door"): Chamber => ({
    ...corridor,
    sides: [north, { direction: "east", passage }, south, west],
  });
  expect(narrateLever(withEast("shut-door"), withEast("door"))).toBe(
    "A lever clanks. East: open door.",
  );
  expect(narrateLever(corridor, corridor)).toBe("A lever clanks. No door moves here.");
});
