import { expect, test } from "vitest";
import { messagesIn } from "./chat";

test("a line is a message from whoever its bold name says, or else from nobody", () => {
  expect(messagesIn("Tuesday\n\n**Mel:** at **9:30**\n**Me (21:04)**: ok\n")).toEqual([
    { from: null, mine: false, text: "Tuesday" },
    { from: "Mel", mine: false, text: "at **9:30**" },
    { from: "Me (21:04)", mine: true, text: "ok" },
  ]);
});
