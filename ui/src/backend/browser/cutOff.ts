// What a seat shows while it cannot hear its host.
import type { Play } from "../generated/protocol";

/** A countdown shows as the host will have it: paused, hidden, and put back to when the two last heard each other. */
export function cutOff(play: Play, msFromViewToSilence: number): Play {
  const { clock, phase } = play;
  const remainingMs = clock?.remainingMs ?? null;
  if (phase !== "playing" || remainingMs === null) return { ...play, partnerAway: true };
  const stopped = {
    ...clock,
    elapsedMs: clock.elapsedMs + msFromViewToSilence,
    remainingMs: Math.max(0, remainingMs - msFromViewToSilence * clock.rate),
    running: false,
  };
  return { ...play, partnerAway: true, phase: "paused", pause: "away", view: {}, clock: stopped };
}
