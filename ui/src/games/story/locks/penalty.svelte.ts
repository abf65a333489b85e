// Watches for the moment from which a penalty would use up a countdown.
import type { Clock } from "../../../backend/generated/protocol";
import { readClock } from "../../../kit/clock";

const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

/** Call while a component initialises. */
export function wouldUseUp(
  clock: () => Clock,
  costMs: () => number,
): { readonly current: boolean } {
  let current = $state(false);
  $effect(() => {
    const spareMs = (readClock(clock()).remainingMs ?? Infinity) - costMs();
    current = spareMs <= 0 && costMs() > 0;
    if (spareMs <= 0 || spareMs > LONGEST_TIMEOUT_MS || !clock().running) return;
    const timer = setTimeout(() => (current = costMs() > 0), spareMs);
    return () => clearTimeout(timer);
  });
  return {
    get current() {
      return current;
    },
  };
}
