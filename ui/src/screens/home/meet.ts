// "Play with": asks the device to meet a partner, and has the screens say whom it is looking for.
import { run } from "../../backend/app.svelte";
import type { PlayerId } from "../../backend/generated/protocol";
import { place } from "../place.svelte";

/** Without `player`, it is whoever was at the last table. */
export async function meet(name: string, player?: PlayerId): Promise<void> {
  // A table that has no browser's invitation shows the app's instead.
  Object.assign(place, { returningTo: name, invite: "browser", sheet: "" });
  if (!(await run({ type: "reconnect", player }))) place.returningTo = "";
}
