// Arranges keys by game: those won, and a hook for each of the rest.
import type { Card, Key } from "../../backend/generated/protocol";

export type Hook = { stage: string; name: string; won: Key | null };
export type Ring = { game: string; title: string; hooks: Hook[] };

const RANK = { bronze: 1, silver: 2, gold: 3 };

/** Each hook holds the best key won for it. A key outlives its game. Games last won in come first. */
export function rings(keys: Key[], library: Card[]): Ring[] {
  const byGame = new Map<string, Ring>();
  for (const { id: game, title, keys: slots } of library.filter((card) => !card.resumeOnly)) {
    const hooks = slots.map(({ stage, name }) => ({ stage, name, won: null }));
    if (hooks.length > 0) byGame.set(game, { game, title, hooks });
  }
  for (const key of keys) {
    const ring = byGame.get(key.game) ?? { game: key.game, title: key.gameTitle, hooks: [] };
    byGame.set(key.game, ring);
    const hook = ring.hooks.find(({ stage }) => stage === key.stage);
    if (!hook) ring.hooks.push({ stage: key.stage, name: key.name, won: key });
    else if (!hook.won || RANK[key.grade] > RANK[hook.won.grade]) hook.won = key;
  }
  const latest = ({ hooks }: Ring) => Math.max(...hooks.map(({ won }) => won?.wonAt ?? -1));
  return [...byGame.values()].sort((a, b) => latest(b) - latest(a));
}
