// For a part of a board that is worded or worked differently when the partner's device is out of touch.
import { currentState } from "../backend/app.svelte";

export const hasNoLink = (): boolean => currentState()?.link.seating === "unlinked";
