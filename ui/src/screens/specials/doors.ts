// Where a pair stand with each door of the house.
import type { HouseDoor, Specials } from "../../backend/generated/protocol";

/** A door that is `behind` has its keys, but the story has not reached it. */
export type DoorState = "won" | "open" | "behind" | "locked";

export function stateOf(
  { grade, keysNeeded }: HouseDoor,
  at: number,
  { keys, doors }: Specials,
): DoorState {
  if (grade) return "won";
  if (keys < keysNeeded) return "locked";
  return doors.slice(0, at).every((earlier) => earlier.grade) ? "open" : "behind";
}
