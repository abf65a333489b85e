import { parse } from "yaml";
import { expect, test } from "vitest";
import { asText, GameText, valueAt } from "./gameText";

const files = import.meta.glob<string>("../../../../content/{games,templates}/*.yaml", {
  eager: true,
  query: "?raw",
  import: "default",
});
const read = (text) => parse(text, { schema: "failsafe", merge: true });

test("an edit to any built-in or starter file changes that field alone, and keeps its comments", () => {
  expect(Object.keys(files).length).toBeGreaterThan(20);
  for (const file of Object.values(files)) {
    const text = new GameText(file);
    text.set(["title"], "Ours");
    expect(read(String(text))).toEqual({ ...read(file), title: "Ours" });
    expect(String(text)).toContain(/^#.*/m.exec(file)?.[0] ?? "");
  }
});

test("whatever is typed comes back as the same text", () => {
  const typed = [
    "007",
    "no",
    "null",
    "~",
    "a: b # c",
    "{A}",
    "- x",
    " lead",
    "one\n\n two\n",
    "“é” 🔑",
    "*a &b !c",
  ];
  const text = GameText.of({ list: [] });
  typed.forEach((value, at) => text.set(["list", at, "words"], value));
  text.set(["odd"], "a\u0000\u007fb");
  expect(parse(String(text))).toEqual({ list: typed.map((words) => ({ words })), odd: "ab" });
});

test("a file is edited as its author spelt it", () => {
  const text = new GameText("Key_Name: Old # mine\nanswers: owl\nblank:\nname: {A}\nnew: [1, 2]\n");
  text.set(["keyName"], "New");
  text.set(["answers", 1], "hoot");
  text.set(["missing", "inner"], undefined);
  text.move(["new"], 1, 0);
  expect(String(text)).toBe(
    'Key_Name: "New" # mine\nanswers:\n  - "owl"\n  - "hoot"\nblank:\nname: { A }\nnew: [ 2, 1 ]\n',
  );
  expect(asText(valueAt(text.data(), ["name"]))).toBe("{A}");
});

test("an edit to one use of an alias leaves the others", () => {
  const text = new GameText("one: &same { a: x, b: y }\ntwo: { <<: *same, b: z }\nthree: *same\n");
  text.set(["three", "a"], "new");
  expect(read(String(text))).toEqual({
    one: { a: "x", b: "y" },
    two: { a: "x", b: "z" },
    three: { a: "new", b: "y" },
  });
});
