// How things stand at the lock, in words.
import type { Input, LockView, Miss } from "../../backend/generated/story";
import { lock as words } from "../../strings/story";

/** What the partner has done and now waits on, if anything. */
export function partnersMove({ input, theirs }: LockView, partner: string): string | null {
  return theirs && (input.type === "split" ? words.halfIsIn(partner) : words.proposed(partner));
}

/** What this player waits for, once their own answer is in. */
export function awaitedMove({ input }: LockView, partner: string): string {
  return input.type === "split" ? words.awaitHalf(partner) : words.awaitAgreement(partner);
}

/** What to say of a wrong answer. One that was typed is quoted, since the partner may have typed it. */
export function verdictOn({ type }: Input, { entry, rightParts }: Miss): string {
  const typed = type === "text" || type === "code" ? entry.join("") : null;
  const score = rightParts === null ? [] : [`${words.rightParts(rightParts, entry.length)}.`];
  return [words.wrong(typed), ...score, words.lookAgain].join(" ");
}
