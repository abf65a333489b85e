// Which games the library shows, and in what order.
import type { Card } from "../../backend/generated/protocol";

/** Zero and "" let everything through. */
export type Filters = { minutes: number; difficulty: number; engine: string };

export const NO_FILTERS: Filters = { minutes: 0, difficulty: 0, engine: "" };

/** The games that fit: those in the player's language, and then the gentlest and shortest, first. Among equals a story leads, as the easiest way in. */
export function filterAndSort(library: Card[], { minutes, difficulty, engine }: Filters): Card[] {
  return library
    .filter((card) => !card.resumeOnly && !card.gift?.isWrapped)
    .filter((card) => !minutes || card.estimatedMinutes <= minutes)
    .filter((card) => !difficulty || card.difficulty === difficulty)
    .filter((card) => !engine || card.engine === engine)
    .sort(
      (a, b) =>
        isForeign(a) - isForeign(b) ||
        a.difficulty - b.difficulty ||
        a.estimatedMinutes - b.estimatedMinutes ||
        isStory(b) - isStory(a),
    );
}

const isForeign = (card: Card) => Number(card.isUntranslated === true && !card.added);
const isStory = (card: Card) => Number(card.engine === "story");

export const playsAlone = (card: Card) => card.players.min === 1;

export const keysWon = (card: Card) => card.keys.filter(({ grade }) => grade !== null).length;

export const isJustUnwrapped = (card: Card) =>
  card.gift?.isWrapped === false && !card.resume && keysWon(card) === 0;

/** At a table, the cards hold that pair's keys. */
export const hasNoKeys = (library: Card[]) => library.every((card) => keysWon(card) === 0);

/** The gentlest built-in game, for a pair who have nothing won and nothing under way. */
export function firstGame(library: Card[]): Card | undefined {
  if (!hasNoKeys(library) || library.some(({ resume }) => resume)) return undefined;
  return filterAndSort(library, NO_FILTERS).find(({ added }) => !added);
}

/** The games to continue. Every endless setting has a save, so all but an engine's latest are set apart. */
export function unfinished(library: Card[]): { current: Card[]; earlier: Card[] } {
  const saves = library.filter(({ resume }) => resume);
  // The host lists endless runs in the order that they were put away.
  const runs = saves.filter(({ resumeOnly, keys }) => resumeOnly && keys.length === 0).reverse();
  const earlier = runs.filter((run) => run !== runs.find(({ engine }) => engine === run.engine));
  return { current: saves.filter((card) => !earlier.includes(card)), earlier };
}

/** Whether another save has the same title and difficulty, as endless runs on custom terms do. */
export const hasLookalike = (card: Card, saves: Card[]) =>
  saves.some(
    ({ id, title, difficulty }) =>
      id !== card.id && title === card.title && difficulty === card.difficulty,
  );

/** The gentlest story with props, for a pair who have played only one game. */
function secondGame(library: Card[], finished: string): Card | undefined {
  if (library.some((card) => card.id !== finished && keysWon(card) > 0)) return undefined;
  const hasProps = ({ engine, needsLink, added }: Card) =>
    engine === "story" && needsLink && !added;
  const gentlest = filterAndSort(library, NO_FILTERS).find(hasProps);
  return gentlest?.id === finished ? undefined : gentlest;
}

/** What to suggest after a game: one with keys still to win, near it in difficulty, and if possible of another kind. */
export function nextGame(library: Card[], finished: string): Card | undefined {
  const second = secondGame(library, finished);
  if (second) return second;
  const { difficulty = 1, engine } = library.find(({ id }) => id === finished) ?? {};
  const distance = (card: Card) =>
    Math.abs(card.difficulty - difficulty) +
    (card.engine === engine ? 0.5 : 0) +
    (keysWon(card) === card.keys.length ? 10 : 0);
  return filterAndSort(library, NO_FILTERS)
    .filter(({ id }) => id !== finished)
    .sort((a, b) => distance(a) - distance(b))[0];
}
