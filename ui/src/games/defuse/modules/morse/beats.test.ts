import { afterEach, expect, test, vi } from "vitest";
import { repeat } from "../../device/flashing";
import { MORSE_UNIT_MS, morseBeats } from "./beats";

afterEach(() => vi.useRealTimers());

test("PARIS, the standard word, blinks in 1:3:1:3:7 and takes fifty units each time round", () => {
  vi.useFakeTimers();
  let lit = false;
  const stop = repeat(
    morseBeats([".--.", ".-", ".-.", "..", "..."]),
    (beat) => (lit = beat.lit !== null),
  );
  let seen = "";
  for (let unit = 0; unit < 100; unit++) {
    seen += lit ? "#" : "_";
    vi.advanceTimersByTime(MORSE_UNIT_MS);
  }
  expect(seen).toBe("_______#_###_###_#___#_###___#_###_#___#_#___#_#_#".repeat(2));
  stop();
  expect(vi.getTimerCount()).toBe(0);
});
