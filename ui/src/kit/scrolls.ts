// A pause takes the board away. This brings each of its scrolling parts back where the player had it.
import { getContext, setContext, untrack } from "svelte";
import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";

/** By the name of the scrolling part. */
type Places = Map<string, number>;

const PLACES = Symbol("places");
const byRole = new Map<string, { puzzle: number; places: Places }>();

/** Call while a seat initialises. A new puzzle starts at the top. */
export function rememberScrolls(seat: () => { role: string; puzzle: number }): void {
  setContext(PLACES, () => {
    const { role, puzzle } = seat();
    if (byRole.get(role)?.puzzle !== puzzle) byRole.set(role, { puzzle, places: new Map() });
    return byRole.get(role)?.places;
  });
}

/** Call while a component initialises, and attach the result to what scrolls. */
export function keptScroll(name: string): Attachment<HTMLElement> {
  const placesNow = getContext<(() => Places) | undefined>(PLACES);
  return (scroller) => {
    const places = untrack(() => placesNow?.());
    scroller.scrollTop = places?.get(name) ?? 0;
    return on(scroller, "scroll", () => {
      // Emptied for a pause, it scrolls to the top by itself.
      if (scroller.scrollHeight > scroller.clientHeight) places?.set(name, scroller.scrollTop);
    });
  };
}
