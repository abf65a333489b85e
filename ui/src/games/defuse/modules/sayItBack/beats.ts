// When the pads are lit.
import type { Beat } from "../../device/flashing";

/** The first flash waits, so that it is not taken for the glow of a press. */
export function padBeats(flashes: string[]): Beat[] {
  const beats = flashes.flatMap((pad, at) => [
    { lit: null, ms: at > 0 ? 300 : 1000 },
    { lit: pad, ms: 650 },
  ]);
  return [...beats, { lit: null, ms: 1800 }];
}
