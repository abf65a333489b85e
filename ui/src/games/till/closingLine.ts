import type { Message } from "../../backend/generated/till";
import { t } from "../../words";

/** The closing line, broken to fit the till roll. Null if the host sent none that is known here. */
export function lineOnTheRoll(text: Message | undefined): string | null {
  const { score = 0, served = 0, fewest = 0, lost = 0 } = text?.args ?? {};
  if (text?.id === "till-won") return t("ui-till-roll-won", { score, served, fewest, lost });
  if (text?.id === "till-lost") return t("ui-till-roll-lost", { score, lost });
  return null;
}
