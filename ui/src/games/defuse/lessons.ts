// What each player on this device has already mastered, so that advice is given only until it is not needed.
import type { Kind, View } from "../../backend/generated/defuse";
import type { Play } from "../../backend/generated/protocol";
import { readStored, store } from "../../kit/storage";
import { KINDS } from "./modules";

/** A Technician learns each kind of module, and an Expert the manual. */
export type Lessons = Record<Kind | "manual", boolean>;

/** Notes that this player is now at a box, and gives what they know already. */
export function joinBox({ names, role, deal }: Pick<Play, "names" | "role" | "deal">): Lessons {
  seated.set(names[role], { role, deal });
  return lessonsOf(names[role]);
}

/** Records what a finished box has taught. The manual counts once the Expert has had to turn its pages. */
export function learnFrom({ device, solvedCount }: View, deal: number): void {
  for (const [name, seat] of seated) {
    if (seat.deal !== deal) continue;
    const learnt = { ...lessonsOf(name) };
    if (seat.role === "B") learnt.manual ||= solvedCount > 1;
    else for (const { kind, solved } of device?.modules ?? []) learnt[kind] ||= solved;
    store("localStorage", keyOf(name), learnt);
  }
  seated.clear();
}

/** By name. The debrief cannot tell who played which role, since the roles can be swapped there. */
const seated = new Map<string, Pick<Play, "role" | "deal">>();

const keyOf = (name: string) => `defuse-lessons ${name}`;
const lessonsOf = (name: string) => readStored("localStorage", keyOf(name), NONE);

const NONE = Object.fromEntries([...KINDS, "manual"].map((topic) => [topic, false])) as Lessons;
