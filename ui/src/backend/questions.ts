// Questions that several screens ask of the State.
import type { Card, Link, State } from "./generated/protocol";

/** Whether the table is this device's alone, so that nobody can come or go. */
export const onOneDevice = ({ seating }: Link) =>
  ["pass-and-play", "side-by-side", "solo", "unlinked"].includes(seating);

export const isUnlinked = ({ seating }: Link) => seating === "unlinked";

/** Whether the library on screen is this device's own, so that games can be added to it. */
export const ownsLibrary = ({ seating }: Link) => seating !== "guest" && seating !== "browser";

export const keysUnsaved = ({ notices }: State) => notices.some(({ kind }) => kind === "unsaved");

/** Whether the problem is one that a hotspot is likely to cure. */
export const needsHotspot = ({ problemKind }: Link) =>
  ["unreachable", "nobody-came", "no-network", "blocked", "no-relay"].includes(problemKind ?? "");

/** Whether two devices play as one person, so that one of them needs a player of its own. */
export const isOwnCode = (reason: string | null | undefined) => reason === "own-code";

/** Whether this device can merge the partner at the table with an earlier one. */
export const canRecognise = ({ seating, partnerId }: Link) =>
  partnerId !== null && (seating === "host" || seating === "guest");

export const isOverTheInternet = ({ route }: Link) => route === "direct" || route === "relay";

export type Lack = "link" | "screens" | "update";

/** What keeps a game off this table, if anything does. */
export function whatIsLacking(card: Card, link: Link): Lack | undefined {
  if (card.needsUpdate) return "update";
  if (card.needsLink && isUnlinked(link)) return "link";
  return card.needsBothScreens && link.seating === "pass-and-play" ? "screens" : undefined;
}
