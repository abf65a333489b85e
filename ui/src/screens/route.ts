// Decides which screen the State calls for.
import type { State } from "../backend/generated/protocol";
import { onOneDevice } from "../backend/questions";

export type Route = "door" | "name" | "play" | "home" | "lobby" | "joining" | "library";

/** With `alone`, the player is browsing the games that need no table. */
export function route({ me, link, play }: State, alone = false): Route {
  const { seating, status, partner } = link;
  if (seating === "browser" && (status === "connecting" || status === "failed")) return "door";
  if (seating === "serving") return "lobby";
  if (me.name === "") return "name";
  if (play) return "play";
  if (onOneDevice(link)) return "library";
  if (seating === "host") return partner === null || status === "waiting" ? "lobby" : "library";
  if (seating === "browser") return partner ? "library" : "door";
  if (status === "connecting" || status === "failed") return "joining";
  if (seating === "guest") return partner === null ? "joining" : "library";
  return alone ? "library" : "home";
}
