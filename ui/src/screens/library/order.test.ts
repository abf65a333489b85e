import { expect, test } from "vitest";
import type { Card } from "../../backend/generated/protocol";
import { NO_FILTERS, firstGame, hasLookalike, nextGame, filterAndSort, unfinished } from "./order";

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
  const shelf = filterAndSort(LIBRARY, { ...NO_FILTERS, ...filters });
  expect(shelf.map(({ id }) => id).join(" ")).toBe(ids);
});

test("a built-in game that lacks the player's language comes last", () => {
  const games = [card("english", 1, 10, { isUntranslated: true }), card("translated", 3, 40)];
  expect(filterAndSort(games, NO_FILTERS)[0]?.id).toBe("translated");
});

test("a story leads games that are as gentle and as short", () => {
  const tied = [card("maze", 1, 10, { engine: "labyrinth" }), card("tale", 1, 10)];
  expect(filterAndSort(tied, NO_FILTERS)[0]?.id).toBe("tale");
});

test("the next game is another one, with keys still to win", () => {
  expect(nextGame(LIBRARY, "maze")?.id).toBe("long");
  expect(nextGame(LIBRARY, "short")?.id).toBe("maze");
  expect(nextGame(LIBRARY.slice(0, 1), "long")).toBeUndefined();
});

test("after a story comes another kind of game, if one is as gentle", () => {
  const gentle = [card("one", 1, 10), card("two", 1, 10), card("maze", 1, 20, { engine: "maze" })];
  expect(nextGame(gentle, "one")?.id).toBe("maze");
});

test("a new pair's second game is the gentlest story with props", () => {
  const won = { keys: [{ stage: "1", name: "Key", grade: "gold" as const }] };
  const props = [
    card("long", 4, 45, { needsLink: true }),
    card("short", 1, 10, { needsLink: true }),
  ];
  const library = [card("first", 1, 10, won), card("maze", 1, 5, { engine: "maze" }), ...props];
  expect(nextGame(library, "first")?.id).toBe("short");
  expect(nextGame([...library, card("other", 3, 30, won)], "first")?.id).toBe("maze");
});

const resume = { stage: 2, role: null };

test("the first game is built in, and is offered only to a pair who have not begun", () => {
  const fresh = [card("mine", 1, 1, { added: true }), card("long", 3, 40), card("easy", 1, 10)];
  expect(firstGame(fresh)?.id).toBe("easy");
  expect(firstGame([...fresh, card("begun", 2, 20, { resume })])).toBeUndefined();
  expect(firstGame(LIBRARY)).toBeUndefined();
});

test("each engine shows its latest endless run, and no save is dropped", () => {
  const run = (id: string, engine: string) =>
    card(id, 1, 5, { engine, resume, resumeOnly: true, keys: [] });
  const { current, earlier } = unfinished([
    card("tale", 1, 10, { resume }),
    card("removed", 1, 10, { engine: "defuse", resume, resumeOnly: true }),
    ...[run("old", "defuse"), run("maze", "labyrinth"), run("new", "defuse")],
  ]);
  expect(current.map(({ id }) => id)).toEqual(["tale", "removed", "maze", "new"]);
  expect(earlier.map(({ id }) => id)).toEqual(["old"]);
});

test("saves are twins when neither title nor difficulty tells them apart", () => {
  const run = (id: string, difficulty: number, title = "Endless") =>
    card(id, difficulty, 5, { title });
  const saves = [run("wires", 3), run("keypads", 3), run("gentle", 1), run("tale", 3, "Tale")];
  expect(saves.filter((one) => hasLookalike(one, saves)).map(({ id }) => id)).toEqual([
    "wires",
    "keypads",
  ]);
});
