// What a kind of module gives the bomb, and what the bomb gives a module.
import type { Component } from "svelte";
import type { Action, InstrumentPanel, Kind, Panel } from "../../../backend/generated/defuse";
import type { Clock } from "../../../backend/generated/protocol";
import type { Keep } from "../../kept.svelte";

/** The default export of `modules/<kind>/index.ts`. */
export interface BombModule<K extends Kind> {
  /** What is drawn on its plate. */
  Face: Component<ModuleProps<K>>;
  /** What is drawn on the Expert's panel. A kind that has one needs a link. */
  Instrument?: Component<InstrumentProps<K>>;
  /** What hangs under the Technician's timer, for a kind that must be watched while others are worked. */
  Pinned?: Component<ModuleProps<K>>;
  /** Both must act at once, so it is not offered to two who are passing one device. */
  needsBothScreens?: boolean;
  name: () => string;
  /** What to say and do, for a Technician who has never solved one. */
  lesson: (partner: string) => string;
  /** Two narrow modules share a row of a phone's screen. */
  width: "narrow" | "wide";
  /** Chosen to begin with, in the options of a custom game. */
  isBasic?: boolean;
  /** Adjusts what the debrief says of a move or an answer. */
  formatAnswer?: (text: string) => string;
}

export interface Controls {
  move: (action: Action) => Promise<void>;
  keep: Keep;
  /** What the timer shows. */
  time: string;
  clock: Clock;
  /** The other player's name. */
  partner: string;
  /** What to tell a Technician who has never solved this kind of module. */
  adviceOn: (kind: Kind) => string | undefined;
}

export interface ModuleProps<K extends Kind> {
  panel: Extract<Panel, { kind: K }>;
  controls: Controls;
  /** Solved, or on show in a debrief: nothing blinks. */
  still: boolean;
}

export interface InstrumentProps<K extends Kind> {
  panel: Extract<InstrumentPanel, { kind: K }>;
  controls: Controls;
  /** Solved: nothing blinks. */
  still: boolean;
}

/** For a kind that is drawn alike on the plate and on the Expert's panel. `End` is what either player sees. */
export interface EndProps<End> {
  panel: End & Pick<Panel, "position" | "solved">;
  controls: Controls;
  still: boolean;
}

/** For a device that is only looked at. */
export const READ_ONLY: Controls = {
  move: () => Promise.resolve(),
  keep: (_, value) => ({ value }),
  time: "",
  clock: { elapsedMs: 0, remainingMs: null, rate: 1, running: false },
  partner: "",
  adviceOn: () => undefined,
};
