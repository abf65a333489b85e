// @vitest-environment jsdom
import { mount, type ComponentProps } from "svelte";
import { expect, test } from "vitest";
import Markdown from "./Markdown.svelte";

function draw(text: string, options: Partial<ComponentProps<typeof Markdown>> = {}) {
  const target = document.createElement("div");
  mount(Markdown, { target, props: { text, ...options } });
  return target;
}

const texts = (page: Element, selector: string) =>
  [...page.querySelectorAll(selector)].map((element) => element.textContent?.trim());

test.each([
  "<script>alert(1)</script>",
  '<img src="x" onerror="alert(1)">',
  "a <b>bold</b> claim <!-- and a comment -->",
])("HTML stays text: %s", (html) => {
  const page = draw(html);
  expect(page.querySelectorAll(".markdown *:not(p)")).toHaveLength(0);
  expect(page.textContent).toBe(html);
});

test("links and images leave only their words", () => {
  const page = draw("[the *map*](javascript:alert(1)) ![a key](/key.png) <http://localhost/>");
  expect(page.querySelectorAll("a, img, [href], [src]")).toHaveLength(0);
  expect(page.textContent).toBe("the map a key http://localhost/");
});

test("escapes and entities are decoded once, and never in code", () => {
  const page = draw("\\*a\\* &amp;lt; &#38;lt; &pound;5 &#x25a0; &nothing; `&amp; <i>`");
  expect(page.textContent).toBe("*a* &lt; &lt; £5 ■ &nothing; &amp; <i>");
});

test("emphasis adds no space inside a word", () => {
  expect(draw("un**believ**able").textContent).toBe("unbelievable");
});

test("tables and code blocks keep their shape, and scroll by themselves", () => {
  const page = draw("| Who | When |\n|---|--:|\n| **Ada** | 9 \\| 10 |\n\n```\n■ □\n  A B\n```");
  expect(texts(page, ".scroller th, .scroller td")).toEqual(["Who", "When", "Ada", "9 | 10"]);
  expect(page.querySelector(".scroller pre")?.textContent).toBe("■ □\n  A B");
});

test("prose reflows unless line breaks are asked for", () => {
  expect(draw("one\ntwo").querySelectorAll("br")).toHaveLength(0);
  expect(draw("one\ntwo", { breaks: true }).querySelectorAll("br")).toHaveLength(1);
});

test("lists keep their numbers, and headings fit under the screen's own", () => {
  const page = draw("### Wires\n\n3. cut\n4. wait\n\n#### More", { headingLevel: 2 });
  expect(page.querySelector("ol")?.start).toBe(3);
  expect(texts(page, "h2, li, h3")).toEqual(["Wires", "cut", "wait", "More"]);
});

const shown = (text: string) => draw(text, { breaks: true }).textContent?.replace(/\s+/g, "");

test.each([
  "7. Kitchen\n3. Library",
  "1987. The mill burned.\n1994. It reopened.",
  "007. Bond\n008. Bill",
  "1) one\n2) two",
  "1987.",
  "12\n+ 3\n- 2",
  "- 5 degrees",
  "The code is 2*3*4.",
  "(1+2)*3*(4), p*ss*d and 4**2 or 7**1",
  "Guards walk 1~3 and 7~9, or 1~~3 and 7~~9, in ~5 or ~6~ minutes.",
  "The word is _A__E_, or _AT_, or __ __ _",
  "_ _ _ _ _",
  "___",
  "- - -",
  "- . -",
  "* * * *",
  "~~~ sea ~~~\nland",
  "> 5 guards",
  ">>>",
  "# # #",
  "[Note]: 1987",
  "3\n=\n3",
  "L**K at the B**K, x**2 + y**2 and *A*E",
  "> 5.5 kg\n\n> £20",
  "- · ·",
  "...\n---\n...",
  "...\n---",
  "***",
  "Dial *67* now, or *#06#*",
  ">".repeat(2000),
])("a clue's facts are shown as typed: case %#", (text) => {
  expect(shown(text)).toBe(text.replace(/\s+/g, ""));
});

test("any three lines of Morse are shown as typed", () => {
  const letters = [".", "-", "..", "--", "---", "- -"];
  const texts = letters.flatMap((a) =>
    letters.flatMap((b) => letters.map((c) => [a, b, c].join("\n"))),
  );
  expect(texts.filter((text) => shown(text) !== text.replace(/\s+/g, ""))).toEqual([]);
});

test("ordinary Markdown still works beside that", () => {
  const page = draw(
    "*one* _two words_ **3** ~~four~~ ***five*** **花子：**鍵は*箱*の中\n\n- six\n\n---\n\n> seven\n\n" +
      "- ".repeat(40),
  );
  expect(texts(page, "em")).toEqual(["one", "two words", "five", "箱"]);
  expect(texts(page, "strong")).toEqual(["3", "five", "花子："]);
  expect(texts(page, "del, li, hr, blockquote")).toEqual(["four", "six", "", "seven"]);
});

test("each block runs its own way", () => {
  const page = draw("המפתח ליד ה-TV הישן!\n\n\u2068דנה\u2069: 3 doors left.\n\n- אחת");
  expect([...page.querySelectorAll("p, ul")].map((block) => block.getAttribute("dir"))).toEqual([
    "rtl",
    "ltr",
    "rtl",
  ]);
});
