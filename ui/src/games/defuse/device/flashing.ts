// When the Morse lamp and the pads are lit.

/** One light, or darkness, for a time. */
export interface Beat {
  lit: string | null;
  ms: number;
}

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

/** The first flash waits, so that it is not taken for the glow of a press. */
export function padBeats(flashes: string[]): Beat[] {
  const beats = flashes.flatMap((pad, at) => [
    { lit: null, ms: at > 0 ? 300 : 1000 },
    { lit: pad, ms: 650 },
  ]);
  return [...beats, { lit: null, ms: 1800 }];
}

/** Shows the beats over and over, until the function that it returns is called. */
export function repeat(beats: Beat[], show: (beat: Beat, index: number) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function step(index: number) {
    const beat = beats[index];
    if (!beat) return;
    show(beat, index);
    timer = setTimeout(() => step((index + 1) % beats.length), beat.ms);
  }
  step(0);
  return () => clearTimeout(timer);
}
