// Holds the screens that load after home, once they have been read.
import type * as LazyScreens from "./lazyScreens";

let screens = $state.raw<typeof LazyScreens>();

export const lazyScreens = () => screens;

export async function loadLazyScreens(): Promise<void> {
  screens ??= await import("./lazyScreens");
}
