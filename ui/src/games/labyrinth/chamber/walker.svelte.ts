// Sends the Explorer's steps in order, and works out from each new view what the step did.
import type { Action, Chamber } from "../../../backend/generated/labyrinth";
import type { Refusal } from "../../../backend/generated/protocol";
import { feedback } from "../../../kit/feedback";
import { announce } from "../../../kit/messages.svelte";
import { describeChamber, narrate, narrateLever, type Move } from "./narration";

/** Taps that may wait for a slow answer. More would carry the Explorer on blind. */
const MAX_WAITING = 2;

export class Walker {
  /** The latest move and what came of it. */
  last: Move | null = $state.raw(null);
  /** The same, leaving out waits, which do not move the chamber. */
  lastStep: Move | null = $state.raw(null);
  /** What a lever has done since. */
  clank: string | null = $state(null);
  /** The latest view that has been put into words. */
  #told: Chamber | null = null;
  /** The view to keep showing while a step is on its way, so that the new one arrives with its animation. */
  #held: Chamber | null = $state.raw(null);
  #waiting: (number | null)[] = [];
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

  /** With a goose about, a move is safe only for the moment in which it was called, so no tap is kept for later. */
  get takesOneAtATime(): boolean {
    return this.view.works?.hasGoose ?? false;
  }

  /** Steps that way, or waits if there is none. */
  go(way: number | null): void {
    if (!this.#held) void this.#walk(way);
    else if (!this.takesOneAtATime && this.#waiting.length < MAX_WAITING) this.#waiting.push(way);
  }

  /** Call with each view shown, to tell of the Navigator's levers. */
  notice(view: Chamber): void {
    const before = this.#told;
    this.#told = view;
    if (!before || before.works?.pulls === view.works?.pulls) return;
    this.clank = narrateLever(before, view);
    feedback("turn");
    announce(this.clank);
  }

  /** Stops once the board has gone, as it does with the step that ends the maze. */
  stop(): void {
    this.#stopped = true;
  }

  async #walk(way: number | null) {
    const { view: from, act, partner } = this.#seat();
    const side = way === null ? null : from.sides[way];
    if (side === undefined) return;
    this.#held = from;
    const refusal = await act(
      side ? { type: "move", direction: side.direction } : { type: "wait" },
    );
    if (this.#stopped) return;
    this.#held = null;
    this.last = narrate({ way, from, to: this.view, refusal, partner, before: this.last });
    if (this.last.kind !== "wait") this.lastStep = this.last;
    [this.#told, this.clank] = [this.view, null];
    feedback(this.last.cue);
    announce(`${this.last.text} ${describeChamber(this.view)}`);

    if (this.last.kind !== "step" && this.last.kind !== "wait") this.#waiting = [];
    const next = this.#waiting.shift();
    if (next !== undefined) void this.#walk(next);
  }
}

type Seat = { view: Chamber; act: (action: Action) => Promise<Refusal | null>; partner: string };
