// What the app's window is started with.
import { join } from "node:path";
import { RELEASE, ownDevice, scratchFolder } from "./measure.js";

export const APP = join(RELEASE, "two-keys");

export const windowEnvironment = (data) => ({
  ...ownDevice(data),
  XDG_DATA_HOME: scratchFolder(),
  NO_AT_BRIDGE: "1",
  WEBKIT_DISABLE_COMPOSITING_MODE: "1",
});
