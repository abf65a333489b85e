import { expect, test } from "vitest";
import { changesBetween } from "./changes";

const clue = (id, body, more = {}) => ({ id, title: id, body, drawing: null, ...more });

test("a new clue and a new line are changes, and a remark or a control's value is not", () => {
  const lever = (value) => ({ controls: [{ id: "lever", value }] });
  const before = [clue("room", "Dark."), clue("panel", "Brass.", lever("up"))];
  const now = [
    clue("room", "Dark.\n\nA **moth**."),
    clue("panel", "Brass.", { ...lever("down"), remark: "Clunk." }),
    clue("key", "Small."),
  ];
  expect(changesBetween(before, now)).toEqual([
    { id: "room", title: "room", words: "A moth." },
    { id: "key", title: "key", words: "Small." },
  ]);
});
