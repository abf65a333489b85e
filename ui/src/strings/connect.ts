// Words for hosting, joining and staying connected.
import type { Link } from "../backend/generated/protocol";
import { isolating } from "../kit/direction";
import { home } from "./home";

export const hostChoice = {
  title: "Host",
  question: "Does your partner have Two Keys?",
  detail: "Either way, you both need to be on the same Wi-Fi or hotspot. No internet is needed.",
  app: "Yes, they have it",
  appDetail: "They join with a code",
  browser: "No, just a phone",
  browserDetail: "They play in their browser",
  both: "Host for two phones",
  bothDetail: "You both play in browsers",
};

export const lobby = isolating({
  title: "Your table",
  how: "How your partner joins",
  app: "With the app",
  browser: "In a browser",
  appSteps: "In their app: choose Join, then scan this.",
  browserSteps: "Point a phone’s camera here, and open the link.",
  qrLabel: "QR code of the invitation",
  shortCode: "Short code",
  link: "Invitation link",
  copyLink: "Copy the link",
  otherLink: (shown: number, all: number) => `Not opening? Try the next code (${shown} of ${all})`,
  notEncrypted: "Browser play is not encrypted: others on this network could watch the game.",
  waitingFor: (partner: string) => `Waiting for ${partner}…`,
  preparing: "Getting the invitation ready…",
  phone: (index: number): string => (index === 0 ? "First phone" : "Second phone"),
  seated: (name: string) => `${name || "Someone"} is seated`,
  free: "Free seat",
  serving: "Both of you are in",
  servingDetail: "Choose a game on either phone. Keep this window open while you play.",
  close: "Close the table",
  closeQuestion: "Close the table?",
  closeConsequence: "Both phones are disconnected. Keys and unfinished games are kept here.",
});

export const admit = isolating({
  title: (name: string) => `${name} is at the door`,
  check: "Let them in only if their screen shows these same four digits.",
  admit: "Let them in",
  decline: "Not them",
});

export const join = {
  title: "Join",
  question: "What is the table’s code?",
  detail: "Ask your partner to choose Host. Their screen then shows it.",
  label: "Or the short code, or a link",
  submit: "Join the table",
  another: "Use another code",
  looking: "Looking for the table",
  lookingDetail: "Keep Two Keys open on both devices…",
  digits: "Show your partner these digits",
  digitsDetail: "Waiting for them to let you in…",
};

export const returning = isolating({
  looking: (host: string) => `Looking for ${host}`,
  waitingForHost: (me: string) => `Waiting for them to choose “${home.backTo(me)}”…`,
  elsewhere: "On a different Wi-Fi from last time?",
  stuck: "This time it takes a scan",
  appGuest: (me: string) =>
    `They only have to choose “${home.backTo(me)}”. The code is for when you are on a different Wi-Fi from last time.`,
  browserGuest: "They can go back to the page that they played on, or scan this once.",
});

export const scanner = {
  title: "Scan their code",
  aim: "Hold the code on your partner’s screen inside the corners.",
  stillLooking: "Still looking for your partner’s code…",
  type: "Type the code",
  retry: "Try the camera again",
  problems: {
    denied:
      "Two Keys is not allowed to use the camera. Allow it in this device’s privacy settings, or type the short code instead.",
    missing: "No camera was found on this device. Type the short code instead.",
    busy: "The camera is not answering. Close any other app that is using it, or type the short code instead.",
  },
};

export const door = {
  connecting: "Finding your seat…",
  alone: "Waiting for your partner to scan their code…",
  seated: "You’re in",
  closed: "Away from the table",
  retry: "Try this seat again",
  retrying: "Waiting for the host to open the table…",
  home: "Back to the start",
  newCode: "Join with a new code",
};

const NEXT_STEPS: Record<string, string> = {
  "table-full": "For a new seat, ask the host to leave the table and host again.",
  replaced: "Carry on there, or try again here to take it back.",
};

/** The link's problem, with what to do about it where the host's message does not say. */
export const withNextStep = ({ problem, problemKind }: Link) =>
  [problem, NEXT_STEPS[problemKind ?? ""]].filter(Boolean).join(" ");

export const banner = isolating({
  reconnecting: (partner: string) => `Reconnecting to ${partner}…`,
  help: "Help",
  helpTitle: "Getting back together",
  reassurance: "Your game is safe, and carries on as soon as you are both back.",
  leave: "Leave the table",
});

export const hotspot = {
  open: "Trouble connecting?",
  title: "Use a phone’s hotspot",
  why: "Restaurant and hotel Wi-Fi often keeps its guests apart. A hotspot is your own small network, and the game uses none of its mobile data.",
  steps: [
    {
      title: "Turn on one phone’s hotspot",
      detail:
        "iPhone: Settings, Personal Hotspot, Allow Others to Join. Android: Settings, Network, Hotspot.",
    },
    {
      title: "Connect the other device to it",
      detail: "Pick the hotspot in its Wi-Fi list. If it warns of no internet, stay connected.",
    },
    {
      title: "Join with the new code",
      detail: "The host’s code changes by itself when the network does.",
    },
  ],
  stillStuck: "Still nothing?",
  checks: [
    "Turn off any VPN, on both devices.",
    "Allow Two Keys to use the local network, in the phone’s privacy settings.",
    "On a computer, let Two Keys through the firewall.",
  ],
};

export const browserSeat = {
  noToken: "This link has no seat in it. Scan the code on the host’s screen.",
  left: "You have left the table. Scan the host’s code to sit down again.",
  needsApp: "That needs the app. Do it on the host’s device.",
  newTable: "The host opened a new table.",
  unreachable:
    "The host cannot be reached. Check that Two Keys is open there and that you are on the same network, or scan its code again.",
};
