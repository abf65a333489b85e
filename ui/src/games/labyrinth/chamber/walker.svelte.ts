// Sends the Explorer's steps in order, and works out from each new view what the step did.
import type { Action, Chamber } from "../../../backend/generated/labyrinth";
import type { Refusal } from "../../../backend/generated/protocol";
import { feedback } from "../../../kit/feedback";
import { announce } from "../../../kit/messages.svelte";
import { describeChamber, narrate, type Move } from "./narration";

/** Taps that may wait for a slow answer. More would carry the Explorer on blind. */
const MAX_WAITING = 2;

export class Walker {
  /** The latest move and what came of it. */
  last: Move | null = $state.raw(null);
  /** The view to keep showing while a step is on its way, so that the new one arrives with its animation. */
  #held: Chamber | null = $state.raw(null);
  #waiting: number[] = [];
  #stopped = false;
  #seat: () => Seat;

  constructor(seat: () => Seat) {
    this.#seat = seat;
  }

  get view(): Chamber {
    return this.#held ?? this.#seat().view;
  }

  get isStepping(): boolean {
    return this.#held !== null;
  }

  go(way: number): void {
    if (!this.#held) void this.#walk(way);
    else if (this.#waiting.length < MAX_WAITING) this.#waiting.push(way);
  }

  /** Stops once the board has gone, as it does with the step that ends the maze. */
  stop(): void {
    this.#stopped = true;
  }

  async #walk(way: number) {
    const { view: from, act, partner } = this.#seat();
    const side = from.sides[way];
    if (!side) return;
    this.#held = from;
    const refusal = await act({ type: "move", direction: side.direction });
    if (this.#stopped) return;
    this.#held = null;
    this.last = narrate({ way, from, to: this.view, refusal, partner, before: this.last });
    feedback(this.last.cue);
    announce(`${this.last.text} ${describeChamber(this.view)}`);

    if (this.last.kind !== "step") this.#waiting = [];
    const next = this.#waiting.shift();
    if (next !== undefined) void this.#walk(next);
  }
}

type Seat = { view: Chamber; act: (action: Action) => Promise<Refusal | null>; partner: string };
