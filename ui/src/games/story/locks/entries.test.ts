import { expect, test } from "vitest";
import type { Input } from "../../../backend/generated/story";
import { actionFor, entryFrom, spoken } from "./entries";

const options = [
  { id: "tea", label: "Tea" },
  { id: "pie", label: "Pie" },
];

test("a draft that does not fit the lock gives way to the lock's starting position", () => {
  expect(entryFrom({ type: "order", options }, ["pie", "tea"])).toEqual(["pie", "tea"]);
  expect(entryFrom({ type: "order", options }, ["pie", "pie"])).toEqual(["tea", "pie"]);
  expect(entryFrom({ type: "choice", options }, ["soup"])).toEqual([""]);
  const dial = { label: "", positions: ["N", "S"] };
  expect(entryFrom({ type: "dial", dials: [dial, dial] }, ["S"])).toEqual(["S", "N"]);
});

test("an accusation is sent by question and spoken by label", () => {
  const questions = ["what", "then"].map((id) => ({ id, label: id, options }));
  const input: Input = { type: "accusation", questions };
  expect(actionFor(input, ["pie", "tea"])).toEqual({
    type: "accuse",
    answers: { what: "pie", then: "tea" },
  });
  expect(spoken(input, ["pie", "tea"])).toBe("Pie · Tea");
});
