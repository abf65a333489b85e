// The other half of the table.
import type { Play, Role } from "../backend/generated/protocol";

export const otherRole = (role: Role): Role => (role === "A" ? "B" : "A");

export const partnerName = (play: Play) => play.names[otherRole(play.role)];
