// Cuts a chat clue into its messages.

/** `from` is null for a line that nobody says, such as a date. */
export type Message = { from: string | null; mine: boolean; text: string };

export function messagesIn(body: string): Message[] {
  const lines = body.split("\n").filter((line) => line.trim());
  return lines.map((line) => {
    const [, from, text] = /^\*\*(.+?)(?::\*\*|\*\*:)\s*(.*)$/.exec(line.trim()) ?? [];
    return { from: from ?? null, mine: /^me\b/i.test(from ?? ""), text: text ?? line };
  });
}
