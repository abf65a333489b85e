// What the screens need to know of an answer: how it starts, where it may rest, and how it is said.
import type { Answer, Asking, ByRole, Guessed, Memory } from "../../backend/generated/sync";
import { clamp } from "../../kit/geometry";
import { t } from "../../words";

export type Question = Asking | Memory;

/** An answer as it would be said aloud. */
export function describeAnswer({ options, ends, items }: Question, answer: Answer): string {
  if (typeof answer === "string") return answer;
  if (Array.isArray(answer)) return answer.map((position) => items?.[position - 1]).join(" › ");
  return ends ? describeLean(ends, answer) : (options?.[answer - 1] ?? "");
}

/** A place on a dial, as its number and in words. */
export function describePlace(ends: string[], place: number): string {
  const words = Math.abs(place - 50) < 8 ? t("ui-sync-halfway") : describeLean(ends, place);
  return t("ui-sync-slider-value", { place, words });
}

/** What a clue was for, and what it was taken for. */
export function describeClue(question: Question, { clue, target, guess }: Guessed): string {
  if (question.ends) return t("ui-sync-clue-placed", { clue: String(clue), target, guess });
  return t("ui-sync-clue-read", {
    isRight: guess === target,
    thing: describeAnswer(question, target),
    guess: describeAnswer(question, guess),
  });
}

const describeLean = (ends: string[], place: number) =>
  t("ui-sync-lean", { strength: strength(place), end: nearerEnd(ends, place) });

/** How far a place on the line is from its middle. */
export function strength(place: number): string {
  const fromTheMiddle = Math.abs(place - 50);
  return t("ui-sync-strength", {
    strength: fromTheMiddle > 42 ? "full" : fromTheMiddle > 22 ? "firm" : "slight",
  });
}

export const nearerEnd = (ends: string[], place: number) => ends[place < 50 ? 0 : 1] ?? "";

/** How far apart two answers are, where that can be measured. */
export function describeGap({ ends }: Question, { A, B }: ByRole<Answer>): string {
  if (!Array.isArray(A) || !Array.isArray(B))
    return ends ? t("ui-sync-apart", { gap: Math.abs(Number(A) - Number(B)) }) : "";
  const pairs = A.flatMap((upper, place) =>
    A.slice(place + 1).map((lower) => B.indexOf(upper) < B.indexOf(lower)),
  );
  return t("ui-sync-pairs", { alike: pairs.filter(Boolean).length, all: pairs.length });
}

/** A few words on a score, the same on both screens and different from one prompt to the next. */
export function remark({ type, serial, clues }: Asking, score: number): string {
  const oneOf = (variants: number) => ({ variant: ((serial - 1) % variants) + 1 });
  if (clues) {
    if (score === 1) return t("ui-sync-both-read", oneOf(4));
    return score >= 0.5 ? t("ui-sync-partly-read", oneOf(3)) : t("ui-sync-misread", oneOf(3));
  }
  if (score < 1) return score > 0 ? t("ui-sync-near", oneOf(3)) : t("ui-sync-miss", oneOf(5));
  return type === "predict" ? t("ui-sync-predicted", oneOf(4)) : t("ui-sync-hit", oneOf(5));
}

/** The nearest place that can be chosen. Given where a step began, it crosses the fence instead. */
export function avoidMiddle(place: number, from: number | null = null): number {
  const whole = Math.round(clamp(place, 0, 100));
  if (whole <= 40 || whole >= 60) return whole;
  return place < (from ?? 50) ? 40 : 60;
}

/** The answer being changed, if any. A ranking starts shuffled, so that touching nothing is not agreeing. */
export function firstDraft({ mine, items }: Asking): Answer | null {
  const lots = items?.map((_, index) => ({ position: index + 1, lot: Math.random() }));
  return mine ?? lots?.sort((a, b) => a.lot - b.lot).map(({ position }) => position) ?? null;
}
