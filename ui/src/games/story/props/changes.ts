// Tells what a move has changed in a player's clues.
import type { ClueView } from "../../../backend/generated/story";

export interface Change {
  id: string;
  title: string;
  /** The lines that are new, for a screen reader. */
  words: string;
}

const lines = ({ body, drawing }: ClueView) => `${body}\n${drawing?.description ?? ""}`.split("\n");
const looks = ({ body, drawing, controls }: ClueView) =>
  JSON.stringify([body, drawing, controls?.map(({ id }) => id)]);

/** The clues that have come into sight, or look different. */
export function changesBetween(before: ClueView[], now: ClueView[]): Change[] {
  return now.flatMap((clue) => {
    const was = before.find(({ id }) => id === clue.id);
    if (was && looks(was) === looks(clue)) return [];
    const old = was ? lines(was) : [];
    const words = lines(clue).filter((line) => line.trim() && !old.includes(line));
    return { id: clue.id, title: clue.title, words: words.join(" ").replace(/[*|`]/g, "") };
  });
}
