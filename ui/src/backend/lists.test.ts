import { expect, test } from "vitest";
import { firstState } from "./firstState";
import { listsOf, withLists } from "./lists";

const empty = firstState({ sound: false, textPercent: 100, internet: null });
const whole = { ...empty, keys: [{ name: "Key" }], library: [{ id: "game" }] };

test("what is left out comes from the state before, across play", () => {
  const playing = withLists(
    { ...empty, play: { phase: "playing" }, asBefore: ["keys"] },
    listsOf(whole, null),
  );
  expect([playing.keys, playing.library]).toEqual([whole.keys, []]);
  const lists = listsOf(playing, listsOf(whole, null));
  expect(withLists({ ...empty, asBefore: ["keys", "library"] }, lists)).toEqual(whole);
});

test("a page that has just loaded waits for a whole state", () => {
  expect(withLists({ ...empty, asBefore: ["keys"] }, null)).toBeNull();
  expect(withLists(whole, null)).toEqual(whole);
});
