// Either player can leave a game for both. The other is told why the library is back, or gets to finish reading an ending.
import type { Play, State } from "../../backend/generated/protocol";
import { onOneDevice } from "../../backend/questions";
import { toast } from "../../kit/messages.svelte";
import { t } from "../../words";

let ending = $state.raw<Play | null>(null);
let wasInAGame = false;
let askedToLeave = false;

/** The game on the table, or else the ending that only the partner has left. */
export function shownPlay(app: State): Play | null {
  return app.play ?? (ending && app.ending ? { ...ending, view: app.ending.view } : ending);
}

/** Call with every command from this screen. */
export function noteCommand(type: string): void {
  askedToLeave = type === "leave";
  if (askedToLeave) ending = null;
}

/** Call with every state. */
export function followDepartures({ play, link }: State): void {
  const hasPartner = link.status === "connected" && !onOneDevice(link) && !askedToLeave;
  if (play || !hasPartner) {
    ending = hasPartner && play?.phase === "won" ? { ...play, canSwap: false } : null;
  } else if (wasInAGame && link.partner) {
    toast(t("ui-library-partner-left", { partner: link.partner }));
  }
  // A game that goes as the partner sits down was not left by them.
  wasInAGame = play !== null && link.status === "connected";
  if (!play) askedToLeave = false;
}
