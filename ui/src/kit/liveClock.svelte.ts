// A reactive clock that wakes only when what it shows changes, and not at all while stopped.
import type { Clock } from "../backend/generated/protocol";
import { SECOND, formatClock, readClock, untilNext, type Reading } from "./clock";

/** Call while a component initialises: `const clock = liveClock(() => play.clock)`. */
export function liveClock(source: () => Clock, unit: (reading: Reading) => number = () => SECOND) {
  let ticks = $state(0);
  const reading = $derived.by(() => {
    void ticks;
    return readClock(source());
  });

  $effect(() => {
    const wait = untilNext(unit(reading), source());
    if (wait === null) return;
    const timer = setTimeout(() => ticks++, wait + 2);
    return () => clearTimeout(timer);
  });

  return {
    get elapsedMs() {
      return reading.elapsedMs;
    },
    get remainingMs() {
      return reading.remainingMs;
    },
    /** The countdown if there is one, else the time spent, as `M:SS`. */
    get text() {
      return formatClock(reading.remainingMs ?? reading.elapsedMs);
    },
  };
}
