// What a wrapped gift is still waiting for, by this device's own calendar.
import type { GiftCard } from "../../backend/generated/protocol";
import { formatDate } from "../../kit/dates";
import { t } from "../../words";

/** Empty if it can be unwrapped now. */
export function waitsFor({ opensOn, keysToGo }: GiftCard, now = Date.now()): string[] {
  // With a time and no zone, a date is read as local.
  const midnight = opensOn ? new Date(`${opensOn}T00:00`).getTime() : 0;
  return [
    midnight > now ? t("ui-gift-opens-on", { date: formatDate(midnight / 1000) }) : "",
    keysToGo > 0 ? t("ui-gift-opens-at-keys", { keys: keysToGo }) : "",
  ].filter(Boolean);
}
