// Holds the screens beyond home, once they have been read.
import type * as BeyondHome from "./beyondHome";

let screens = $state.raw<typeof BeyondHome>();

export const beyondHome = () => screens;

export async function loadBeyondHome(): Promise<void> {
  screens ??= await import("./beyondHome");
}
