// What a kind of module gives the bomb, and what the bomb gives a module.
import type { Component } from "svelte";
import type { Action, Kind, Panel } from "../../../backend/generated/defuse";
import type { Keep } from "../../kept.svelte";

/** The default export of `modules/<kind>/index.ts`. */
export interface BombModule<K extends Kind> {
  /** What is drawn on its plate. */
  Face: Component<ModuleProps<K>>;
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
  /** What to tell a Technician who has never solved this kind of module. */
  adviceOn: (kind: Kind) => string | undefined;
}

export interface ModuleProps<K extends Kind> {
  panel: Extract<Panel, { kind: K }>;
  controls: Controls;
  /** Solved, or on show in a debrief: nothing blinks. */
  still: boolean;
}

/** For a device that is only looked at. */
export const READ_ONLY: Controls = {
  move: () => Promise.resolve(),
  keep: (_, value) => ({ value }),
  time: "",
  adviceOn: () => undefined,
};
