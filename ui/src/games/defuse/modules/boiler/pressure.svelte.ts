// How full the boiler is, from the clock alone.
import { liveClock } from "../../../../kit/liveClock.svelte";
import type { ModuleProps } from "../module";

/** The part of a gauge that lies before the red. */
export const SAFE_SHARE = 0.8;
const HIGH_SECONDS = 12;

/** Call while a component initialises. */
export function pressure(props: () => ModuleProps<"boiler">) {
  const clock = liveClock(() => props().controls.clock);
  const { emptyAt, dueAt } = $derived(props().panel);
  const now = $derived(props().still ? emptyAt : Math.max(emptyAt, clock.elapsedMs));
  const seconds = $derived(Math.max(0, Math.ceil((dueAt - now) / 1000)));

  return {
    /** Of the whole gauge, from 0 to 1. */
    get share() {
      return Math.min(1, (SAFE_SHARE * (now - emptyAt)) / (dueAt - emptyAt));
    },
    /** Until the red. */
    get seconds() {
      return seconds;
    },
    get isHigh() {
      return seconds <= HIGH_SECONDS;
    },
  };
}
