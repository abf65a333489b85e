// Sums of money and parties of visitors, in words.
import type { Visitor } from "../../backend/generated/till";
import { t } from "../../words";

/** Pence as a till shows them: 90p, £2, £2.65. */
export function money(pence: number): string {
  if (pence < 100) return t("ui-till-pence", { pence });
  return t("ui-till-pounds", { pounds: (pence / 100).toFixed(pence % 100 ? 2 : 0) });
}

export const party = ({ adults, children }: Visitor) => t("ui-till-party", { adults, children });

export const payment = ({ paid }: Visitor) => paid.map(money).join(" + ");
