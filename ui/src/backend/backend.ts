// The one shape that every adapter has: commands in, updates out.
import type { Command, Update } from "./generated/protocol";

/** Sends a command. One with an `id` gets exactly one `ok` or `refused` update. */
export type Send = (command: Command) => void;

/** Why there is no device to show, and what can be done about that on the spot. */
export interface Failure {
  why: string;
  remedy?: { title: string; label: string; run(): void };
}

/** Starts delivering updates, a whole state first, until it fails. */
export type Backend = (
  onUpdate: (update: Update) => void,
  onFailure: (failure: Failure) => void,
) => Send;
