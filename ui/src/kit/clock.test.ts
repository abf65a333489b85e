import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  MINUTE,
  SECOND,
  displayUnit,
  formatClock,
  noteArrival,
  readClock,
  untilNext,
} from "./clock";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("the timer is rounded down", () => {
  expect([180_000, 179_999, 9_999, 0, -5, 3_600_000].map(formatClock).join(" ")).toBe(
    "3:00 2:59 0:09 0:00 0:00 60:00",
  );
});

test("a countdown runs at its rate from when it arrived, and stops at zero", () => {
  const clock = { elapsedMs: 500, remainingMs: 10_000, rate: 1.25, running: true };
  noteArrival(clock);
  vi.advanceTimersByTime(2000);
  expect(readClock(clock)).toEqual({ elapsedMs: 2500, remainingMs: 7500 });
  expect(untilNext(SECOND, clock)).toBe(400);
  vi.advanceTimersByTime(60_000);
  expect(readClock(clock).remainingMs).toBe(0);
  expect(untilNext(SECOND, clock)).toBeNull();
});

test("a stopped clock stands still and asks for no timer", () => {
  const clock = { elapsedMs: 500, remainingMs: null, rate: 1, running: false };
  noteArrival(clock);
  vi.advanceTimersByTime(2000);
  expect(readClock(clock).elapsedMs).toBe(500);
  expect(untilNext(SECOND, clock)).toBeNull();
});

test("a calm clock wakes once a minute, until the last five of a countdown", () => {
  const wait = (elapsedMs: number, remainingMs: number | null) => {
    const clock = { elapsedMs, remainingMs, rate: 1, running: true };
    return untilNext(displayUnit(readClock(clock)), clock);
  };
  expect(wait(MINUTE + 500, null)).toBe(59_500);
  expect(wait(0, 5 * MINUTE + 30_250)).toBe(30_250);
  expect(wait(0, 5 * MINUTE - 750)).toBe(250);
});
