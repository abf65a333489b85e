// When the lamp is lit.
import type { Beat } from "../../device/flashing";

/** The length of a dot: slow enough to call out, and well under three flashes a second. */
export const MORSE_UNIT_MS = 320;

/** International timing, in units: dot 1, dash 3, and gaps of 1 within a letter, 3 between letters, 7 between words. */
export function morseBeats(signal: string[]): Beat[] {
  const beat = (lit: string | null, units: number) => ({ lit, ms: units * MORSE_UNIT_MS });
  return signal.flatMap((code, letter) =>
    [...code].flatMap((mark, at) => [
      beat(null, at > 0 ? 1 : letter > 0 ? 3 : 7),
      beat(mark, mark === "." ? 1 : 3),
    ]),
  );
}
