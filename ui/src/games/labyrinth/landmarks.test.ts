import { expect, test } from "vitest";
import { pictureOf, pictureOnMap } from "./landmarks";

test("a name finds its picture by any of its words", () => {
  expect(pictureOf("bell")).toBeDefined();
  expect(pictureOf("Three Cracked BELLS")).toBe(pictureOf("bell"));
  expect(pictureOf("constructor")).toBeUndefined();
});

test("two names never share a picture on the map", () => {
  const names = { 1: "black cat", 2: "white cat", 3: "bell", 4: "bell" };
  expect(["1", "2", "3", "4"].map((digit) => Boolean(pictureOnMap(digit, names)))).toEqual([
    false,
    false,
    true,
    true,
  ]);
});
