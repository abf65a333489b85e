// How things stand at the lock, in words.
import type { Input, LockView, Miss } from "../../backend/generated/story";
import { t } from "../../words";

/** What the partner has done and now waits on, if anything. */
export function partnersMove({ input, theirs }: LockView, partner: string): string | null {
  return (
    theirs &&
    (input.type === "split"
      ? t("ui-story-lock-half-is-in", { partner })
      : t("ui-story-lock-proposed", { partner }))
  );
}

/** What this player waits for, once their own answer is in. */
export function awaitedMove({ input }: LockView, partner: string): string {
  return input.type === "split"
    ? t("ui-story-lock-await-half", { partner })
    : t("ui-story-lock-await-agreement", { partner });
}

/** What to say of a wrong answer. One that was typed is quoted, since the partner may have typed it. */
export function verdictOn({ type }: Input, { entry, rightParts }: Miss): string {
  const typed = type === "text" || type === "code" ? entry.join("") : null;
  const wrong = typed ? t("ui-story-lock-wrong-typed", { typed }) : t("ui-story-lock-wrong");
  const score =
    rightParts === null
      ? []
      : [t("ui-story-lock-score", { right: rightParts, parts: entry.length })];
  return [wrong, ...score, t("ui-story-lock-look-again")].join(" ");
}
