// Parses Markdown into tokens. Nothing here, or in the components that draw them, makes HTML from text.
import { Marked, type MarkedToken, type Token } from "marked";

/** With `breaks`, a single newline is a line break. */
export function parse(text: string, breaks: boolean): MarkedToken[] {
  return known(parser.lexer(text, { ...parser.defaults, breaks }));
}

/** Narrows tokens to the parser's own kinds, which are all there are without extensions. */
export function known(tokens: Token[] | undefined): MarkedToken[] {
  return (tokens ?? []) as MarkedToken[];
}

/** Replaces character references such as `&amp;`. Only the reference itself meets the HTML parser. */
export function decodeEntities(text: string): string {
  return text.replace(/&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});/gi, (reference) => {
    const page = new DOMParser().parseFromString(`<p title="${reference}">`, "text/html");
    return page.querySelector("p")?.title ?? reference;
  });
}

// With the HTML tokenizers off, a tag is ordinary text and the Markdown around it still works.
const parser = new Marked({ tokenizer: { html: () => undefined, tag: () => undefined } });
