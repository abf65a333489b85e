import { expect, test } from "vitest";
import { keyShape } from "./shape";

const drawn = (game: string, name: string) => JSON.stringify(keyShape(game, name));

test("a key depends on its game and its name, and on nothing else", () => {
  expect(drawn("dead-air", "Needle Key")).toBe(drawn("dead-air", "Needle Key"));
  expect(drawn("dead-air", "Needle Key")).not.toBe(drawn("in-sync", "Needle Key"));
});

test("a hundred keys with nearly the same name all differ, and use every bow", () => {
  const names = Array.from({ length: 100 }, (_, index) => `Key ${index}`);
  expect(new Set(names.map((name) => drawn("game", name))).size).toBe(100);
  expect(new Set(names.map((name) => keyShape("game", name).bow)).size).toBe(11);
});
