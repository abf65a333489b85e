import { expect, test } from "vitest";
import { paginate } from "./fromMarkdown";

test("each second-level heading starts a page, and what comes before them is not lost", () => {
  const pages = paginate(
    "# Hello\n\nAsk first.\n\n---\n\n## Module: **Wires**\nSnip.\n\n```\n## not a page\n```\n\nKeys\n--\nPress.",
  );
  expect(pages.map(({ title, preface }) => [title, preface])).toEqual([
    ["Wires", "# Hello\n\nAsk first."],
    ["Keys", ""],
  ]);
  expect(pages[0]?.blocks).toEqual([
    { type: "prose", text: expect.stringContaining("## not a page") },
  ]);
});

test("a manual with no headings is one page", () => {
  expect(paginate("Cut red.")).toEqual([
    { title: "", preface: "", blocks: [{ type: "prose", text: "Cut red." }] },
  ]);
});

test("an older host's passwords can still be ruled out", () => {
  const [page] = paginate("## Passwords\n\n| Starts | Words |\n|---|---|\n| A | about, after |\n");
  expect(page?.blocks).toEqual([{ type: "words", words: ["about", "after"] }]);
});
