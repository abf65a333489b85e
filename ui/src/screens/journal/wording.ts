// What the page and the picture both say of an evening.
import type { Evening, GamePlayed } from "../../backend/generated/protocol";
import { formatDay } from "../../kit/dates";
import { t } from "../../words";

export const dateOf = ({ date }: Evening): string => formatDay(date, { dateStyle: "full" });

export const companyOf = ({ partner }: Evening, me: string): string =>
  partner === null ? me : t("ui-common-pair", { one: me, other: partner });

export function resultOf({ game, isFinished, stagesWon, keys }: GamePlayed): string {
  // An older host recorded keys, and nothing else.
  const n = Math.max(stagesWon.length, keys.length);
  const unfinished = n > 0 ? t("ui-journal-stages", { n }) : t("ui-journal-begun");
  const result = isFinished ? t("ui-journal-finished") : unfinished;
  return game.startsWith("tonight:") ? t("ui-journal-tonight", { result }) : result;
}
