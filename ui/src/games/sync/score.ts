// A score, in words.
import { t } from "../../words";

/** To two decimal places at most. With one, 29 thirtieths would pass for a whole point. */
const rounded = (score: number) => Math.max(Math.round(score * 100) / 100, 0.01);

export const gained = (score: number) => t("ui-sync-gained", { points: rounded(score) });

/** How a round's total stands against what it needs. */
export function meterReading(total: number, needed: number, isOver: boolean, hasKey: boolean) {
  if (total < needed)
    return t(isOver ? "ui-sync-points-short" : "ui-sync-points-to-go", {
      points: rounded(needed - total),
    });
  if (!hasKey) return t("ui-sync-enough-to-win");
  return t(isOver ? "ui-sync-key-earned" : "ui-sync-enough-for-key");
}
