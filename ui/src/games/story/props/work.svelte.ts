// How a control reaches the host, and shows its new value without waiting for the answer.
import { createContext } from "svelte";
import type { ControlView } from "../../../backend/generated/story";
import { feedback, type Cue } from "../../../kit/feedback";

export type Work = (control: string, value?: string) => Promise<void>;

export const [getWork, setWork] = createContext<Work>();

export interface Setting {
  /** The position of its value, or of the one that a finger is on. */
  readonly at: number;
  readonly value: string;
  /** Shows a position while a finger is on it. Undefined goes back. */
  point(at: number | undefined): void;
  set(at: number): Promise<void>;
}

/** Call while a control that has a value initialises. */
export function settingOf(control: () => ControlView, cue: Cue = "turn"): Setting {
  const work = getWork();
  let pointed = $state<number>();
  let sent = $state.raw<{ at: number }>();
  const at = $derived(pointed ?? sent?.at ?? control().values.indexOf(control().value ?? ""));
  return {
    get at() {
      return at;
    },
    get value() {
      return control().values[at] ?? "";
    },
    point(to) {
      if (to !== undefined && to !== at) feedback("tap");
      pointed = to;
    },
    async set(to) {
      const own = { at: to };
      [sent, pointed] = [own, undefined];
      feedback(cue);
      await work(control().id, control().values[to]);
      if (sent === own) sent = undefined;
    },
  };
}
