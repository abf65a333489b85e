// Typesets the straight quotes that authors type.

/** Words that start with an apostrophe, which must not become an opening quote. */
const ELISION = /^(?:t(?:was|were|will|would|is|il|ill)|em|n|\d\ds?(?!['\d]|\s\w))\b/i;

/** Curls quotes and apostrophes, except in code and where they stand for feet, inches or minutes. */
export function curlQuotes(markdown: string): string {
  const open = new Set<string>();
  return markdown.replace(/(`+)[^]*?\1|\\.|\n\n|["']/g, (mark: string, _, at: number) => {
    if (mark === "\n\n") open.clear();
    if (mark.length > 1) return mark;
    const [before, after] = [markdown.slice(Math.max(0, at - 8), at), markdown.slice(at + 1)];
    const [opening, closing] = mark === '"' ? "“”" : "‘’";
    if (/(^|[\s([—])[*_"']*$/.test(before)) {
      const isClosedLater = /^(?:(?!\n\n)[^])*?\S'(?!\w)/.test(after);
      if (mark === "'" && (ELISION.test(after) || !isClosedLater)) return "’";
      open.add(mark);
      return opening ?? mark;
    }
    if (mark === "'" && /^\p{L}/u.test(after)) return "’";
    const isAMeasure = /\d$/.test(before) && !open.has(mark);
    open.delete(mark);
    return isAMeasure ? mark : (closing ?? mark);
  });
}
