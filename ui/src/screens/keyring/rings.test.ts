import { expect, test } from "vitest";
import type { Card, Key } from "../../backend/generated/protocol";
import { firstRings, rings } from "./rings";

const card = (id: string) =>
  ({
    id,
    title: id,
    keys: ["1", "2"].map((stage) => ({ stage, name: stage, grade: null })),
  }) as Card;

const key = (game: string, grade: Key["grade"], partner: string, wonAt: number): Key => ({
  ...{ game, grade, partner, wonAt },
  ...{ gameTitle: game, stage: "1", name: "1" },
});

test("each hook holds its best key, the latest game comes first, and a removed game keeps its keys", () => {
  const keys = [
    key("maze", "silver", "Alex", 1),
    key("maze", "gold", "Kim", 2),
    key("maze", "bronze", "Jo", 3),
    key("removed", "bronze", "Alex", 9),
  ];
  const shown = rings(keys, [card("unplayed"), card("maze")]).map(({ title, hooks }) => [
    title,
    hooks.map(({ won }) => won?.partner ?? null),
  ]);
  expect(shown).toEqual([
    ["removed", ["Alex"]],
    ["maze", ["Kim", null]],
    ["unplayed", [null, null]],
  ]);
});

test("a page of rings ends with a whole game", () => {
  const all = rings([], ["a", "b", "c"].map(card));
  expect([1, 2, 3, 99].map((hooks) => firstRings(all, hooks).length)).toEqual([1, 1, 2, 3]);
});
