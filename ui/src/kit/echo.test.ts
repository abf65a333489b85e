import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { feedback, setHaptics } from "./feedback";
import { announce, messages } from "./messages.svelte";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.runAllTimers().useRealTimers());

test("what both seats say at once is spoken once, and again if it happens again", () => {
  for (const text of ["Strike", "Strike", "One minute left"]) announce(text);
  vi.advanceTimersByTime(1);
  announce("Strike");
  expect(messages.spoken.map(({ text }) => text)).toEqual(["Strike", "One minute left", "Strike"]);
});

test("a cue that both seats give at once is felt once", () => {
  const tick = vi.fn();
  setHaptics(tick);
  feedback("bad");
  feedback("bad");
  expect(tick).toHaveBeenCalledTimes(1);
  vi.advanceTimersByTime(1);
  feedback("bad");
  expect(tick).toHaveBeenCalledTimes(2);
});
