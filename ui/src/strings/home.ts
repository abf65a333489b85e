// Words for first run, home, the keyring and settings.
import { isolating } from "../kit/direction";
import { count } from "./common";

export const name = isolating({
  question: "What should we call you?",
  invited: (partner: string) => `${partner} has saved you a seat.`,
  submit: "That’s me",
});

export const home = isolating({
  motto: "Two of you. Half a puzzle each.",
  host: "Host",
  hostDetail: "Open a table for two",
  join: "Join",
  joinDetail: "Your partner is hosting",
  oneDevice: "One device",
  oneDeviceDetail: "Share it, or try alone",
  backTo: (partner: string) => `Play with ${partner}`,
  backToDetail: (game: string | null) => (game ? `Back to ${game}` : "Back to your last table"),
});

export const oneDevice = {
  title: "One device",
  partner: "Who is playing with you?",
  partnerPlaceholder: "Name (optional)",
  pass: "Pass and play",
  passDetail: "Take turns to hold it. The clock stops as it changes hands.",
  alone: "On your own",
  aloneDetail: "The games that one can play",
  side: "Side by side",
  sideDetail: "Both halves at once, to practise. No keys are won.",
};

export const keyring = isolating({
  empty: "No keys yet. Every stage that you finish together hangs one here.",
  wonWith: "Won with",
  anyone: "Anyone",
  with: (partner: string | null) => (partner === null ? "on your own" : `with ${partner}`),
  otherPartners: (n: number) => count(n, "other partner"),
  /** The year is left out while it is this one. */
  when(unixSeconds: number) {
    const date = new Date(unixSeconds * 1000);
    const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    return date.toLocaleDateString(undefined, { year, month: "short", day: "numeric" });
  },
  won: "Won",
  toWin: "Still to win",
  more: "Show more keys",
  notWon: "Not won yet",
  unsaved: "Your newest keys are not saved yet. Follow the notice above before you close the app.",
});

export const settings = isolating({
  save: "Save",
  saved: "Name saved",
  sound: "Sound",
  on: "On",
  off: "Off",
  textSize: "Text size",
  percent: (n: number) => `${n}%`,
  licences: "Licences",
  noLicences: "The licences could not be fetched. Open them again once the host is back.",
  partners: "Partners",
  forget: "Forget",
  forgetQuestion: (partner: string) => `Forget ${partner}?`,
  forgetConsequence: "The keys and unfinished games that you share are removed from this device.",
  atTable: "At the table",
  recogniseHint: (partner: string) =>
    `Is ${partner} someone you have played with before, on another phone or browser? Say who, and your keys come together.`,
  recognise: "Same person",
  recogniseQuestion: (now: string, before: string) => `Is ${now} the ${before} you know?`,
  recogniseConsequence: "Your keys and unfinished games with both are merged for good.",
  recogniseAction: "Yes, merge them",
});

export const moveKeys = {
  title: "Export or import keys",
  why: "Keep a copy of your keyring, or take it to a new device. Keep it to yourself: whoever imports it plays as you.",
  export: "Export",
  copy: "Copy as text",
  exported: "Your keyring, as text",
  save: "Save as a file",
  import: "Import",
  choose: "Choose a keyring file",
  paste: "Or paste its text",
  submit: "Add these keys",
  unreadable: "That file is too large, or could not be read. Export the keyring again.",
  imported: "The keys are on your keyring.",
};
