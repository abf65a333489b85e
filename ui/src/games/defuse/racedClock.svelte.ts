// The host sends a reading only after a move, so a screen starts the timer racing by itself.
import type { Race } from "../../backend/generated/defuse";
import type { Clock } from "../../backend/generated/protocol";
import { readClock } from "../../kit/clock";

/** Call while a component initialises. */
export function racedClock(source: () => Clock, race: () => Race | undefined) {
  let raced = $state.raw<{ from: Clock; clock: Clock }>();
  const clock = $derived(raced?.from === source() ? raced.clock : source());

  $effect(() => {
    const [from, next] = [source(), race()];
    if (!next || !from.running || next.fromMs <= from.elapsedMs) return;
    const timer = setTimeout(
      () => {
        const { elapsedMs, remainingMs } = readClock(from);
        const lost = Math.max(0, elapsedMs - next.fromMs) * (next.rate - from.rate);
        const left = Math.max(0, (remainingMs ?? 0) - lost);
        raced = { from, clock: { ...from, elapsedMs, remainingMs: left, rate: next.rate } };
      },
      next.fromMs - readClock(from).elapsedMs,
    );
    return () => clearTimeout(timer);
  });

  return {
    get clock() {
      return clock;
    },
    get isRacing() {
      return clock.rate >= (race()?.rate ?? Infinity);
    },
  };
}
