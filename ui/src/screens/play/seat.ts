// What the parts of the play frame share.
import type { Command } from "../../backend/generated/protocol";

/** Sends a command from one seat, for the screen that it shows. A refusal is shown as a toast. */
export type RunCommand = (command: Command) => Promise<boolean>;
