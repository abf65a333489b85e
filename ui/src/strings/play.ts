// Words for the frame around a game.
import type { Cause, Deduction } from "../backend/generated/protocol";
import { isolating } from "../kit/direction";
import { count } from "./common";

const CAUSES: Record<Cause, (times: number) => string> = {
  retry: (times) => count(times, "retry", "retries"),
  "refused-guess": (times) => count(times, "refused move"),
  hint: (times) => count(times, "hint"),
  "wrong-answer": (times) => count(times, "wrong answer"),
  strike: (times) => count(times, "strike"),
  trap: (times) => count(times, "trap"),
  "extra-step": (times) => `${count(times, "step")} too many`,
  "extra-coins": (times) => `${count(times, "visitor")} given more coins than needed`,
  "lost-visitor": (times) => `${count(times, "visitor")} needlessly lost`,
  other: (times) => count(times, "slip"),
};

export const bar = isolating({
  pause: "Pause",
  leave: "Back to the library",
  handOver: (partner: string) => `Pass to ${partner}`,
  pass: "Pass",
  bothRoles: "Both roles",
  practice: "Practice",
  timeLeft: "Time left",
  timeSpent: "Time spent",
  minutes: (count: number) => `${count} min`,
  left: "left",
  played: "played",
});

export const lock = isolating({
  turn: "Turn your key",
  turnBoth: "Turn both keys",
  partnerReady: (partner: string) => `${partner} is ready`,
  waitingFor: (partner: string) => `Waiting for ${partner}`,
  turned: "Key turned",
});

export const briefing = isolating({
  yourRole: "Your role",
  partnerRole: (partner: string, role: string) => `${partner}: ${role}`,
  soloRole: "You play both roles",
  swap: "Swap roles",
  stage: (stage: number, stages: number | null) =>
    stages === null ? `Stage ${stage}` : `Stage ${stage} of ${stages}`,
  toWin: (key: string) => `To win: ${key}`,
  ready: "Ready",
});

export const houseRule = {
  title: "You see different things",
  apart: "So talk! Say anything you like, but never show your screen.",
  shared: "So talk! Say anything you like, but look away on your partner’s turn.",
};

export const pause = isolating({
  title: "Paused",
  asked: "Take your time. The clock has stopped and the puzzle is hidden.",
  awayTitle: (partner: string) => `Waiting for ${partner}`,
  away: "The link has dropped, so the clock has stopped. You have lost no time.",
  backTitle: "Together again",
  back: "The clock stopped while the link was down. Carry on when you are both ready.",
  resumedTitle: "Welcome back",
  resumed: "Everything is just as you left it.",
  resume: "Resume",
  leave: "Save and leave",
  abandon: "End this game",
});

export const handover = isolating({
  title: (name: string) => `Pass to ${name}`,
  detail: (other: string) => `The clock has stopped. ${other}, look away now.`,
  take: (name: string) => `I’m ${name}`,
});

export const outcome = isolating({
  keyWon: (grade: string) => `Won in ${grade.toLowerCase()}`,
  shortOfGold(deductions: Deduction[]) {
    const causes = deductions.map(({ cause, count }) => CAUSES[cause](count));
    return `What cost the gold: ${new Intl.ListFormat("en-GB").format(causes)}.`;
  },
  cleared: "Well played",
  won: "You did\u00a0it, together",
  wonAlone: "You did it",
  lost: "Not this time",
  streak: (current: number, best: number) => `Streak ${current} · Best ${best}`,
  next: "Next stage",
  retry: "Retry",
  swapAndReplay: "Swap roles and play again",
  haul: (won: number, all: number) =>
    won === all
      ? `All ${all} keys are on your keyring`
      : `${won} of its ${all} keys are on your keyring`,
  whatNext: "What next?",
  nextGame: "Play next",
  library: "Back to the library",
  yourGames: "Back to your games",
});

export const trouble = {
  loading: "Unpacking the game…",
  cutShort: "The game is still on its way",
  cutShortDetail:
    "Waiting for the host’s device. Keep this page open, and it carries on by itself…",
  title: "This screen could not be drawn",
  detail: "Your game is safe. Reload to come back to it.",
  reload: "Reload",
};
