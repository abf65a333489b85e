// Typesets the straight quotes that authors type.

/** Curls quotes and apostrophes, except in code. */
export function curlQuotes(markdown: string): string {
  return markdown.replace(/(`+)[^]*?\1|\\.|["']/g, (found: string, _, at: number) => {
    if (found.length > 1) return found;
    const opens = /(^|[\s([—])[*_"']*$/.test(markdown.slice(Math.max(0, at - 8), at));
    if (found === '"') return opens ? "“" : "”";
    return opens ? "‘" : "’";
  });
}
