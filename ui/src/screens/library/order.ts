// Which games the library shows, and in what order.
import type { Card } from "../../backend/generated/protocol";

/** Zero and "" let everything through. */
export type Filters = { minutes: number; difficulty: number; engine: string };

export const NO_FILTERS: Filters = { minutes: 0, difficulty: 0, engine: "" };

/** The games that fit, gentlest and shortest first. Among equals a story leads, as the easiest way in. */
export function shelve(library: Card[], { minutes, difficulty, engine }: Filters): Card[] {
  return library
    .filter((card) => !card.resumeOnly)
    .filter((card) => !minutes || card.estimatedMinutes <= minutes)
    .filter((card) => !difficulty || card.difficulty === difficulty)
    .filter((card) => !engine || card.engine === engine)
    .sort(
      (a, b) =>
        a.difficulty - b.difficulty ||
        a.estimatedMinutes - b.estimatedMinutes ||
        isStory(b) - isStory(a),
    );
}

const isStory = (card: Card) => Number(card.engine === "story");

export const playsAlone = (card: Card) => card.players.min === 1;

export const keysWon = (card: Card) => card.keys.filter(({ grade }) => grade !== null).length;

/** What to suggest after a game: one with keys still to win, near it in difficulty. */
export function nextGame(library: Card[], finished: string): Card | undefined {
  const difficulty = library.find(({ id }) => id === finished)?.difficulty ?? 1;
  const distance = (card: Card) =>
    Math.abs(card.difficulty - difficulty) + (keysWon(card) === card.keys.length ? 10 : 0);
  return shelve(library, NO_FILTERS)
    .filter(({ id }) => id !== finished)
    .sort((a, b) => distance(a) - distance(b))[0];
}
