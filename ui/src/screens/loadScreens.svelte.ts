// Holds the screens that load after home, once they have been read.
import { IS_BROWSER_SEAT } from "../backend/platform";
import type * as DeviceScreens from "./deviceScreens";
import type * as LazyScreens from "./lazyScreens";

type Screens = typeof LazyScreens & Partial<typeof DeviceScreens>;

let screens = $state.raw<Screens>();

export const lazyScreens = (): Screens | undefined => screens;

export async function loadLazyScreens(): Promise<void> {
  const [ofAnySeat, ofADevice] = await Promise.all([
    import("./lazyScreens"),
    IS_BROWSER_SEAT ? {} : import("./deviceScreens"),
  ]);
  screens ??= { ...ofAnySeat, ...ofADevice };
}
