// Parses Markdown into tokens. Nothing here, or in the components that draw them, makes HTML from text.
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { AsTyped } from "./tokenizer";

/** Lines that open more quotes or lists than `check` allows. An older save or host may still hold them. */
const TOO_DEEP = /^(?![-* \t]*$)(?:[ \t]*(?:>|[-+*] |\d+[.)] )){33}/m;

/** With `breaks`, a single newline is a line break. */
export function parse(text: string, breaks: boolean): MarkedToken[] {
  if (TOO_DEEP.test(text)) return [{ type: "code", raw: text, text }];
  return known(new Lexer({ gfm: true, breaks, tokenizer: new AsTyped() }).lex(text));
}

/** The marks that a list's items were typed with, or null if a browser's own would say the same. */
export function typedMarks({ items, start, ordered }: Tokens.List): string[] | null {
  const marks = items.map(({ raw }) => raw.trim().split(/\s/, 1)[0] ?? "");
  // Several items of words are plainly a list. Otherwise a mark may be a sign, or part of some Morse.
  const isWorded = items.length > 1 && items.every(({ text }) => /\p{L}/u.test(text));
  const isBullet = (at: number) => isWorded || !/^[\d.£$€+-]/.test(items[at]?.text ?? "");
  // A number of three digits or more would hang off the page.
  const isUsual = (mark: string, at: number) =>
    ordered ? mark === `${Number(start) + at}.` && mark.length <= 3 : mark !== "+" && isBullet(at);
  return marks.every(isUsual) ? null : marks;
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
