// What the screens need to know of an answer: how it starts, where it may rest, and how it is said.
import type { Answer, Asking, ByRole, Memory } from "../../backend/generated/sync";
import { sync } from "../../strings/sync";

export type Question = Asking | Memory;

/** An answer as it would be said aloud. */
export function spell({ options, ends, items }: Question, answer: Answer): string {
  if (typeof answer === "string") return answer;
  if (Array.isArray(answer)) return answer.map((position) => items?.[position - 1]).join(" › ");
  return ends ? sync.lean(answer, nearerEnd(ends, answer)) : (options?.[answer - 1] ?? "");
}

export const nearerEnd = (ends: string[], place: number) => ends[place < 50 ? 0 : 1] ?? "";

/** How far apart two answers are, where that can be measured. */
export function distance({ ends }: Question, { A, B }: ByRole<Answer>): string {
  if (!Array.isArray(A) || !Array.isArray(B))
    return ends ? sync.apart(Math.abs(Number(A) - Number(B))) : "";
  const pairs = A.flatMap((upper, place) =>
    A.slice(place + 1).map((lower) => B.indexOf(upper) < B.indexOf(lower)),
  );
  return sync.pairs(pairs.filter(Boolean).length, pairs.length);
}

/** A few words on a score, the same on both screens and different from one prompt to the next. */
export function remark({ type, serial }: Asking, score: number): string {
  const hits = type === "predict" ? sync.readings : sync.hits;
  const remarks = score === 1 ? hits : score > 0 ? sync.nears : sync.misses;
  return remarks[(serial - 1) % remarks.length] ?? "";
}

/** The nearest place that can be chosen. Given where a step began, it crosses the fence instead. */
export function offTheFence(place: number, from: number | null = null): number {
  const whole = Math.round(Math.min(100, Math.max(0, place)));
  if (whole <= 40 || whole >= 60) return whole;
  return place < (from ?? 50) ? 40 : 60;
}

/** The answer being changed, if any. A ranking starts shuffled, so that touching nothing is not agreeing. */
export function firstDraft({ mine, items }: Asking): Answer | null {
  const lots = items?.map((_, index) => ({ position: index + 1, lot: Math.random() }));
  return mine ?? lots?.sort((a, b) => a.lot - b.lot).map(({ position }) => position) ?? null;
}
