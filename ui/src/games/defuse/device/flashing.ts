// Plays a sequence of lights, for a module that flashes.

/** One light, or darkness, for a time. */
export interface Beat {
  lit: string | null;
  ms: number;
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
