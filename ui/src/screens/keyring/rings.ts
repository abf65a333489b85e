// Arranges keys by game: those won, and a hook for each of the rest.
import type { Card, Key } from "../../backend/generated/protocol";

export type Hook = { stage: string; name: string; originalName?: string; won: Key | null };
/** A game that has left the library has no card. */
export type Ring = { game: string; title: string; card?: Card; hooks: Hook[] };

const RANK = { bronze: 1, silver: 2, gold: 3 };

/** Each hook holds the best key won for it. A key outlives its game. Games last won in come first. */
export function rings(keys: Key[], library: Card[]): Ring[] {
  const byGame = new Map<string, Ring>();
  for (const card of library.filter(({ resumeOnly, keys }) => !resumeOnly && keys.length > 0)) {
    const hooks = card.keys.map(({ stage, name, originalName }) => ({
      stage,
      name,
      originalName,
      won: null,
    }));
    byGame.set(card.filedAs ?? card.id, {
      game: card.filedAs ?? card.id,
      title: card.title,
      card,
      hooks,
    });
  }
  const lastWon = new Map<Ring, number>();
  for (const key of keys) {
    const ring = byGame.get(key.game) ?? { game: key.game, title: key.gameTitle, hooks: [] };
    byGame.set(key.game, ring);
    lastWon.set(ring, Math.max(key.wonAt, lastWon.get(ring) ?? 0));
    const hook = ring.hooks.find(({ stage }) => stage === key.stage);
    if (!hook) ring.hooks.push({ stage: key.stage, name: key.name, won: key });
    else if (!hook.won || RANK[key.grade] > RANK[hook.won.grade]) hook.won = key;
  }
  return [...byGame.values()].sort((a, b) => (lastWon.get(b) ?? -1) - (lastWon.get(a) ?? -1));
}

/** The first rings, up to the one that brings their hooks to `hooks`. */
export function firstRings(all: Ring[], hooks: number): Ring[] {
  let before = 0;
  return all.filter((ring) => (before += ring.hooks.length) - ring.hooks.length < hooks);
}

/** Everyone that a key was won with, the latest first. */
export function partnersOn(keys: Key[]): string[] {
  const newestFirst = [...keys].sort((a, b) => b.wonAt - a.wonAt);
  return [...new Set(newestFirst.flatMap(({ partner }) => partner ?? []))];
}

export const hasKey = ({ hooks }: Ring) => hooks.some(({ won }) => won);
