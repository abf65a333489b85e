// The game as a seat shows it some time after its view arrived.
import type { Clock, Play } from "../generated/protocol";

export interface Hearing {
  /** The present connection has brought a view. */
  isSeated: boolean;
  /** When the view arrived, and when the host was last heard. */
  viewedAt: number;
  heardAt: number;
}

export const isCutOff = (play: Play, { isSeated }: Hearing): boolean =>
  !isSeated && play.phase === "playing" && play.clock.remainingMs !== null;

/** Cut off, a countdown shows as the host will have it: paused, hidden, and put back to when the host was last heard. */
export function playAt(now: number, play: Play, hearing: Hearing): Play {
  const { isSeated, viewedAt, heardAt } = hearing;
  const partnerAway = play.partnerAway || !isSeated;
  if (!isCutOff(play, hearing)) {
    return { ...play, partnerAway, clock: later(play.clock, now - viewedAt) };
  }
  const clock = { ...later(play.clock, heardAt - viewedAt), running: false };
  return { ...play, partnerAway, phase: "paused", pause: "away", view: {}, clock };
}

function later(clock: Clock, ms: number): Clock {
  const passed = clock.running ? Math.floor(ms) : 0;
  const { elapsedMs, remainingMs, rate } = clock;
  return {
    ...clock,
    elapsedMs: elapsedMs + passed,
    remainingMs: remainingMs === null ? null : Math.max(0, remainingMs - Math.floor(passed * rate)),
  };
}
