// The adapter for the UI that is built into the app: in its own window, or served to a browser seat.
import type { Backend } from "./backend";
import { backend as browserBackend } from "./browser";
import { IS_BROWSER_SEAT } from "./platform";
import { backend as tauriBackend } from "./tauri";

export const backend: Backend = IS_BROWSER_SEAT ? browserBackend : tauriBackend;
