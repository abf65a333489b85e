import { expect, test } from "vitest";
import type { Card } from "../../backend/generated/protocol";
import { NO_FILTERS, nextGame, shelve } from "./order";

function card(id: string, difficulty: number, estimatedMinutes: number, more: Partial<Card> = {}) {
  const keys = [{ stage: "1", name: "Key", grade: null }];
  return { id, difficulty, estimatedMinutes, engine: "story", keys, ...more } as Card;
}

const LIBRARY = [
  card("long", 3, 40),
  card("maze", 1, 20, { engine: "labyrinth" }),
  card("short", 1, 10, { keys: [{ stage: "1", name: "Key", grade: "gold" }] }),
  card("removed", 1, 5, { resumeOnly: true }),
];

test.each([
  [{}, "short maze long"],
  [{ minutes: 20 }, "short maze"],
  [{ difficulty: 3 }, "long"],
  [{ engine: "story", minutes: 10 }, "short"],
])("the shelf for %o is %s", (filters, ids) => {
  const shelf = shelve(LIBRARY, { ...NO_FILTERS, ...filters });
  expect(shelf.map(({ id }) => id).join(" ")).toBe(ids);
});

test("a story leads games that are as gentle and as short", () => {
  const tied = [card("maze", 1, 10, { engine: "labyrinth" }), card("tale", 1, 10)];
  expect(shelve(tied, NO_FILTERS)[0]?.id).toBe("tale");
});

test("the next game is another one, with keys still to win", () => {
  expect(nextGame(LIBRARY, "maze")?.id).toBe("long");
  expect(nextGame(LIBRARY, "short")?.id).toBe("maze");
  expect(nextGame(LIBRARY.slice(0, 1), "long")).toBeUndefined();
});
