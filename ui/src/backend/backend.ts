// The one shape that both adapters have: commands in, updates out.
import type { Command, Update } from "./generated/protocol";

/** Sends a command. One with an `id` gets exactly one `ok` or `refused` update. */
export type Send = (command: Command) => void;

/** Starts delivering updates, a whole state first, or else says in a sentence why it cannot. */
export type Backend = (
  onUpdate: (update: Update) => void,
  onFailure: (why: string) => void,
) => Send;
