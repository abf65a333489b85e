// For a part of a board that is worded or worked differently when the partner's device is out of touch.
import { currentState } from "../backend/app.svelte";

export const hasNoLink = (): boolean => currentState()?.link.seating === "unlinked";

/** Whether this table can deal an engine's live games. An older host's library has none, and an older guest cannot draw them. */
export const canPlayLive = (engine: string): boolean =>
  !hasNoLink() &&
  (currentState()?.library ?? []).some(
    (card) => card.engine === engine && card.needsLink && !card.needsUpdate,
  );
