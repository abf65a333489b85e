// A reactive clock that wakes once per shown second, and not at all while stopped.
import type { Clock } from "../backend/generated/protocol";
import { formatClock, readClock, untilNextSecond } from "./clock";

/** Call while a component initialises: `const clock = liveClock(() => play.clock)`. */
export function liveClock(source: () => Clock) {
  let ticks = $state(0);
  const reading = $derived.by(() => {
    void ticks;
    return readClock(source());
  });

  $effect(() => {
    void ticks;
    const wait = untilNextSecond(source());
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
