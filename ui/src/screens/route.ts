// Decides which screen the State calls for.
import type { State } from "../backend/generated/protocol";
import { onOneDevice } from "../backend/questions";
import type { place } from "./place.svelte";

export type Route =
  "door" | "name" | "play" | "home" | "lobby" | "joining" | "returning" | "parted" | "library";

export function route(
  { me, link, play }: State,
  { alone, page, returningTo }: typeof place,
): Route {
  const { seating, status, partner, problemKind } = link;
  if (seating === "browser" && (status === "connecting" || status === "failed")) return "door";
  if (seating === "serving") return "lobby";
  if (me.name === "") return "name";
  if (onOneDevice(link)) return play ? "play" : "library";
  if (seating === "host" && problemKind === "partner-left") return "lobby";
  if (returningTo && status !== "idle" && status !== "connected") {
    return seating === "host" ? "lobby" : "returning";
  }
  if (play) return "play";
  if (seating === "host") return partner === null || status === "waiting" ? "lobby" : "library";
  if (seating === "browser") return partner ? "library" : "door";
  if (status === "failed") return page === "join" ? "joining" : "parted";
  if (status === "connecting") return "joining";
  if (seating === "guest") return partner === null ? "joining" : "library";
  return alone ? "library" : "home";
}
