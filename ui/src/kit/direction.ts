// Which way text runs, and how to keep a name from reordering the sentence that it stands in.

const RIGHT_TO_LEFT =
  /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}\p{sc=Mandaic}]/u;
const ISOLATED = /\u2068[^\u2069]*\u2069/g;

/** That of its first letter. Unlike `dir="auto"`, this passes over a name that has been isolated. */
export function directionOf(text: string): "ltr" | "rtl" {
  const [first = ""] = /\p{L}/u.exec(text.replace(ISOLATED, "")) ?? [];
  return RIGHT_TO_LEFT.test(first) ? "rtl" : "ltr";
}

/** Somebody's own text, made safe to put in a sentence that runs from the left. */
export const isolate = (text: string): string =>
  RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
