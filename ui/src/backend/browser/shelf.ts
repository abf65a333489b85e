// The host's games and the pair's keys, put together from the changes that the host sends.
import type { Card, Key, ToSeat } from "../generated/protocol";

type Changes = ToSeat & { type: "shelf-changes" };

export class Shelf {
  private readonly cards = new Map<string, Card>();
  private readonly keys = new Map<string, Key>();
  private order: string[] = [];

  /** Gives the whole shelf once the last piece of a change has come. */
  change({
    cards,
    keys,
    order,
    isFresh,
    isLast,
  }: Changes): { library: Card[]; keys: Key[] } | null {
    if (isFresh) this.keys.clear();
    for (const card of cards) this.cards.set(card.id, card);
    for (const key of keys) this.keys.set(JSON.stringify([key.game, key.stage]), key);
    this.order = order ?? this.order;
    if (!isLast) return null;
    const library = this.order.flatMap((id) => this.cards.get(id) ?? []);
    return { library, keys: [...this.keys.values()] };
  }
}
