// Which kinds of module the options can offer at this table.
import { currentState } from "../../backend/app.svelte";
import type { Kind, Pool } from "../../backend/generated/defuse";
import { t } from "../../words";
import { canPlayLive } from "../noLink";
import { isLive, KINDS, MODULES } from "./modules";

export const FIRST_KINDS = KINDS.filter((kind) => !isLive(kind));

/** The most that can be played here. */
export function widestPool(): Pool {
  if (!canPlayLive("defuse")) return "firstSix";
  return currentState()?.link.seating === "pass-and-play" ? "oneScreen" : "all";
}

export function liveKindsIn(pool: Pool): Kind[] {
  if (pool === "firstSix") return [];
  return KINDS.filter(
    (kind) => isLive(kind) && (pool === "all" || !MODULES[kind].needsBothScreens),
  );
}

/** Its name, with anything that it needs beyond a link. */
export function offerName(kind: Kind): string {
  const { name, needsBothScreens } = MODULES[kind];
  return needsBothScreens ? t("ui-defuse-setup-both-screens", { name: name() }) : name();
}
