// Words that many screens and the shared components use.
import type { Grade } from "../backend/generated/protocol";
import { isolating } from "../kit/direction";

export const common = isolating({
  appName: "Two Keys",
  cannotStart: "Two Keys could not start",
  cannotStartNext: "Once that is put right, close this window and open Two Keys again.",
  close: "Close",
  back: "Back",
  cancel: "Cancel",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "The text is selected. Copy it from there.",
  dismiss: "Dismiss",
  table: "Table",
  codeBlock: "Preformatted text",
  keyring: "Keyring",
  settings: "Settings",
  addGame: "Add a game",
  yourName: "Your name",
  yourPartner: "your partner",
  notSaved: "Not saved yet. Keep Two Keys open, and follow the notice above.",
  pair: (one: string, other: string) => `${one} & ${other}`,
  keysWon: (won: number, all: number) => `${won} of ${count(all, "key")}`,
});

export const grades: Record<Grade, string> = { gold: "Gold", silver: "Silver", bronze: "Bronze" };

/** "1 key", "3 keys". */
export const count = (n: number, one: string, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;
