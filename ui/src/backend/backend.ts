// The one shape that both adapters have: commands in, updates out.
import type { Command, Update } from "./generated/protocol";

/** Sends a command. One with an `id` gets exactly one `ok` or `refused` update. */
export type Send = (command: Command) => void;

/** Starts delivering updates, a whole state first. */
export type Backend = (onUpdate: (update: Update) => void) => Send;
