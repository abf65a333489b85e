// What every board asks of its seat.
import type { Play, Role } from "../backend/generated/protocol";

export const otherRole = (role: Role): Role => (role === "A" ? "B" : "A");

export const partnerName = (play: Play) => play.names[otherRole(play.role)];

/** What notes on this puzzle are filed under. An older host has only the deal, which a save renames. */
export const puzzleOf = (play: Play): number => play.puzzle ?? play.deal;
