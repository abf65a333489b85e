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

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

/** Real milliseconds until the clock next passes a whole `unit`, or null if it never will. */
export function untilNext(unit: number, clock: Clock): number | null {
  const { elapsedMs, remainingMs } = readClock(clock);
  if (!clock.running || remainingMs === 0) return null;
  if (remainingMs === null) return unit - (elapsedMs % unit);
  return clock.rate > 0 ? (remainingMs % unit) / clock.rate : null;
}

/** Minutes are enough until the last five of a countdown. Seconds would hurry a reader, and redraw sixty times as often. */
export function displayUnit({ remainingMs }: Reading): number {
  return (remainingMs ?? Infinity) > 5 * MINUTE ? MINUTE : SECOND;
}

const arrivals = new WeakMap<Clock, number>();

/** Records when a reading first arrived, so that a board which mounts later still reads it right. */
export function noteArrival(clock: Clock): number {
  const arrival = arrivals.get(clock) ?? performance.now();
  arrivals.set(clock, arrival);
  return arrival;
}
