// Reads the shape of a clue's Markdown, for the looks that lay it out in their own way.

/** `from` is null for a line that nobody says, such as a date. */
export type Message = { from: string | null; mine: boolean; text: string };

export function messagesIn(body: string): Message[] {
  const lines = body.split("\n").filter((line) => line.trim());
  return lines.map((line) => {
    const [, from, text] = /^\*\*(.+?)(?::\*\*|\*\*:)\s*(.*)$/.exec(line.trim()) ?? [];
    return { from: from ?? null, mine: /^me\b/i.test(from ?? ""), text: text ?? line };
  });
}

/** Makes a paragraph of each line that opens with a speaker or a time, so that one which wraps still reads as one. */
export function withEntriesApart(body: string): string {
  return body
    .split(CODE_BLOCK)
    .map((part, index) =>
      index % 2 ? part : part.replace(/\n(?=\*\*\S|\d+[:.]\d\d)(?!.*\|)/g, "\n\n"),
    )
    .join("");
}

/** The length of the longest line in any code block. */
export function codeWidth(body: string): number {
  const lines = body
    .split(CODE_BLOCK)
    .flatMap((part, index) => (index % 2 ? part.split("\n") : []));
  return lines.reduce((widest, line) => Math.max(widest, line.length), 1);
}

const CODE_BLOCK = /(^(?:```|~~~)[^]*?^(?:```|~~~))/m;
