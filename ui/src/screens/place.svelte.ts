// Where the player has navigated to, beyond what the State says. It survives a reload.
import { run } from "../backend/app.svelte";
import { readStored, store } from "../kit/storage";

const START = {
  page: "" as "" | "host" | "join" | "keyring" | "journal" | "add-game" | "maker",
  sheet: "" as
    | ""
    | "settings"
    | "one-device"
    | "no-link"
    | "deal-code"
    | "step"
    | "filters"
    | "invitation"
    | "scanner"
    | "move-keys"
    | "install"
    | "get-the-app"
    | "partners"
    | "tonight"
    | "house"
    | "new-player",
  /** The game, or the engine's endless game, whose sheet is open in the library. */
  game: "",
  setup: "",
  /** The game whose saves are listed. */
  saves: "",
  /** In the maker: the game whose sheet is open, the draft that is open, and the position of its open part or `finale`. */
  made: "",
  draft: "",
  part: "",
  /** A guest's gift, and whom it is held out to. It is in the library only once the host has accepted it. */
  offered: { game: "", to: "" },
  invite: "app" as "app" | "browser",
  /** The partner chosen on home, until the two have found each other. */
  returningTo: "",
  /** Browsing the games for one player, which need no table. */
  alone: false,
  /** The table was opened only to preview an added game or a draft. */
  previewing: false,
  /** The partner who, the player has said, only shares a name with an earlier one. */
  stranger: "",
  /** The library's filters. Zero and "" let everything through. */
  minutes: 0,
  difficulty: 0,
  engine: "",
};

export const place = $state(readStored("sessionStorage", "place", START));

/** Keeps `place` in session storage. Call once, from the root component. */
export function rememberPlace(): void {
  $effect(() => void store("sessionStorage", "place", place));
}

/** Closes whatever is open over the screen that the State calls for. */
export function closeOverlays(): void {
  Object.assign(place, { page: "", sheet: "", game: "", setup: "", saves: "", returningTo: "" });
}

/** With `made`, at that game's sheet. */
export function openMaker(made = ""): void {
  Object.assign(place, { page: "maker", sheet: "", made, draft: "", part: "" });
}

/** Whether a game is being previewed from a page that it goes back to. */
export const isAuthoring = () => place.page === "add-game" || place.page === "maker";

/** Leaves the table, or stops looking for one, for home or for the form that takes a code. */
export async function leaveTable(page: "" | "join" = ""): Promise<void> {
  // Set first, so that home does not show on the way.
  if (page) place.page = page;
  await run({ type: "close-table" });
  Object.assign(place, { page, sheet: "", returningTo: "" });
}
