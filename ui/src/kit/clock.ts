// Carries the host's clock reading forward between updates.
import type { Clock } from "../backend/generated/protocol";

export type Reading = { elapsedMs: number; remainingMs: number | null };

/** `M:SS`, rounded down. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** What the clock reads at this instant. */
export function readClock(clock: Clock): Reading {
  const passed = clock.running ? Math.max(0, performance.now() - noteArrival(clock)) : 0;
  const { elapsedMs, remainingMs, rate } = clock;
  return {
    elapsedMs: elapsedMs + passed,
    remainingMs: remainingMs === null ? null : Math.max(0, remainingMs - passed * rate),
  };
}

/** Real milliseconds until the shown second changes, or null if it never will. */
export function untilNextSecond(clock: Clock): number | null {
  const { elapsedMs, remainingMs } = readClock(clock);
  if (!clock.running || remainingMs === 0) return null;
  if (remainingMs === null) return 1000 - (elapsedMs % 1000);
  return clock.rate > 0 ? (remainingMs % 1000) / clock.rate : null;
}

const arrivals = new WeakMap<Clock, number>();

/** Records when a reading first arrived, so that a board which mounts later still reads it right. */
export function noteArrival(clock: Clock): number {
  const arrival = arrivals.get(clock) ?? performance.now();
  arrivals.set(clock, arrival);
  return arrival;
}
