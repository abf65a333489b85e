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
