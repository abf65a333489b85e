// What a module is given so that it can be worked.
import type { Action, Kind, Panel } from "../../../backend/generated/defuse";
import type { Keep } from "../../kept.svelte";

export interface Hands {
  move: (action: Action) => Promise<void>;
  keep: Keep;
  /** What the timer shows. */
  time: string;
  /** What to tell a Technician who has never solved this kind of module. */
  adviceOn: (kind: Kind) => string | undefined;
}

export interface ModuleProps<K extends Kind> {
  panel: Extract<Panel, { kind: K }>;
  hands: Hands;
  /** Solved, or on show in a debrief: nothing blinks. */
  still: boolean;
}

/** For a device that is only looked at. */
export const HANDS_OFF: Hands = {
  move: () => Promise.resolve(),
  keep: (_, value) => ({ value }),
  time: "",
  adviceOn: () => undefined,
};
