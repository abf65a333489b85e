import { expect, test } from "vitest";
import { codeWidth, messagesIn, withEntriesApart } from "./bodies";

test("a line is a message from whoever its bold name says, or else from nobody", () => {
  expect(messagesIn("Tuesday\n\n**Mel:** at **9:30**\n**Me (21:04)**: ok\n")).toEqual([
    { from: null, mine: false, text: "Tuesday" },
    { from: "Mel", mine: false, text: "at **9:30**" },
    { from: "Me (21:04)", mine: true, text: "ok" },
  ]);
});

test("entries are set apart, but not inside a code block", () => {
  const code = "```\n21:00 AB\n21:05 ABCD\n```";
  expect(withEntriesApart(`20:00 In\nand out\n**Mel:** Hm\n${code}`)).toBe(
    `20:00 In\nand out\n\n**Mel:** Hm\n${code}`,
  );
  expect(codeWidth(`A much longer line of prose\n${code}`)).toBe(10);
});
