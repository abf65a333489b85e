import { expect, test } from "vitest";
import { linesOf } from "./lines";

const within = (most: number) => (line: string) => [...line].length <= most;

test("lines break between words, and inside a word that fits on none", () => {
  expect(linesOf("the  night\nbus home", within(9))).toEqual(["the night", "bus home"]);
  expect(linesOf("ok abcdefgh", within(5))).toEqual(["ok ab", "cdefg", "h"]);
  expect(linesOf("👩‍🚀👩‍🚀", within(4))).toEqual(["👩‍🚀", "👩‍🚀"]);
});
