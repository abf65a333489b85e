// Breaks text into lines for a canvas, which does not.

/** It breaks between words, and inside one that is wider than a line. */
export function linesOf(text: string, fits: (line: string) => boolean): string[] {
  const letters = (word: string) =>
    Array.from(new Intl.Segmenter().segment(word), (it) => it.segment);
  const lines: string[] = [];
  let line = "";
  for (const word of text.split(/\s+/).map((word) => `${word} `)) {
    for (const piece of fits(word.trim()) ? [word] : letters(word)) {
      if (line && !fits((line + piece).trim())) {
        lines.push(line.trim());
        line = "";
      }
      line += piece;
    }
  }
  return [...lines, line.trim()];
}
