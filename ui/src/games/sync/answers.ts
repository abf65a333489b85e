// Turns answers into words, and keeps a slider off the fence.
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
export function offTheFence(place: number, from?: number): number {
  const whole = Math.round(Math.min(100, Math.max(0, place)));
  if (whole <= 40 || whole >= 60) return whole;
  return place < (from ?? 50) ? 40 : 60;
}

/** A list with one item moved. */
export function moved<Item>(items: Item[], from: number, to: number): Item[] {
  const rest = [...items];
  rest.splice(to, 0, ...rest.splice(from, 1));
  return rest;
}

/** An attachment that takes the focus if the control that had it has just gone. */
export function catchFocus(element: HTMLElement): void {
  if (document.activeElement === document.body) element.focus({ preventScroll: true });
}
