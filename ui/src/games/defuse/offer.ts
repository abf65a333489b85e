// Which kinds of module the options can offer at this table.
import { currentState } from "../../backend/app.svelte";
import type { Kind, Pool } from "../../backend/generated/defuse";
import { t } from "../../words";
import { hasNoLink } from "../noLink";
import { isLive, KINDS, MODULES } from "./modules";

export const FIRST_KINDS = KINDS.filter((kind) => !isLive(kind));

/** The most that can be played here. A host whose library has no live bomb is too old to deal one. */
export function widestPool(): Pool {
  const state = currentState();
  const canDeal = state?.library.some(({ engine, needsLink }) => engine === "defuse" && needsLink);
  if (!canDeal || hasNoLink()) return "firstSix";
  return state?.link.seating === "pass-and-play" ? "oneScreen" : "all";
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
