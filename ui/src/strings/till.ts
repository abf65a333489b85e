// The words of the ticket booth.
import type { Receipt, Visitor } from "../backend/generated/till";
import { isolating } from "../kit/direction";
import { count } from "./common";

/** Pence as a till shows them: 90p, £2, £2.65. */
export function money(pence: number): string {
  if (pence < 100) return `${pence}p`;
  return `£${(pence / 100).toFixed(pence % 100 ? 2 : 0)}`;
}

const party = ({ adults, children }: Visitor) =>
  [count(adults, "adult"), ...(children ? [count(children, "child", "children")] : [])]
    .map((group) => group.replace(" ", "\u00a0"))
    .join(", ");

const pays = ({ paid }: Visitor) => `Pays ${paid.map(money).join(" + ")}`;

export const till = isolating({
  score: "Score",
  lost: (lost: number, limit: number) => `${lost} of ${limit} lost`,
  progress: (done: number, all: number) => `${done} of ${all} visitors seen`,

  window: "The window",
  adult: "Adult",
  child: "Child",
  party,
  paying: "pays",
  order: (visitor: Visitor) => `${party(visitor)}. ${pays(visitor)}.`,
  callHint: "Call",
  paid: "They pay",
  hand: "Hand over the tray",
  short: "Turn away",

  /** Each job in a breath, shown until the day’s first visitor has gone. */
  lesson: {
    cashier: (greeter: string) =>
      `Ask ${greeter} for the change, and tap it out in the fewest coins. Say when the tray is ready.`,
    greeter: (cashier: string) =>
      `Work out their change and tell ${cashier}, who counts it onto the tray. Then hand it over.`,
    alone: "Work out their change, tap it out in the fewest coins, and hand it over.",
  },
  recount: (cashier: string | null) =>
    cashier ? `Check the sum with ${cashier}.` : "Check the sum.",
  noneLeft: (coin: number) =>
    `No ${money(coin)} left. Use other coins, or turn the visitor away if none will do.`,

  drawer: "The till",
  tray: "The tray",
  emptyTray: (greeter: string | null) =>
    greeter ? `Count out what ${greeter} calls` : "Count out their change",
  give: (coin: number, left: number) => `Give ${money(coin)}, ${left} in the till`,
  take: (coin: number, there: number) => `Take back ${money(coin)}, ${there} on the tray`,
  onTray: (piles: [number, number][], total: number) =>
    piles.length
      ? `On the tray: ${money(total)}. ${piles.map(([coin, n]) => `${n} of ${money(coin)}`).join(", ")}.`
      : "The tray is empty.",

  verdict: ({ outcome, change, given, fewest }: Receipt) =>
    ({
      fewest: change ? `${money(change)} in the fewest coins` : "The exact money",
      exact: `${money(change)} in ${given} coins; ${fewest}\u00a0would\u00a0do`,
      lost: `Turned away for want of ${money(change)}`,
    })[outcome],
  points: ({ outcome, points }: Receipt) => (outcome === "lost" ? "Lost" : `+${points}`),
  roll: "The till roll",
  advice:
    "Small coins are hard to come by, and the fewest coins saves them. Served in turn that way, every queue can be won.",
  adviceOnCalling:
    "Calling someone out of turn changes which coins come in, for better or worse. Served in turn with the fewest coins, every queue can be won.",

  /** What each of the cast says at the window. */
  quips: {
    captain: "Forty years at sea. I like to keep an eye on it.",
    gran: "I was kissed on this pier once. I’m back for more.",
    punk: "Is the carousel running? Asking for a friend.",
    star: "No photographs, please. Well, one.",
    perch: "Be honest. Is there something on my head?",
    bride: "Quickly, please. They think I’m parking the car.",
    diver: "One way, thanks. I’ll make my own way back.",
    banker: "Officially, I am at the dentist.",
    angler: "He’s under there. He knows I’m coming.",
    sunbather: "I never burn, me.",
    birder: "Did a puffin come through here? Did it pay?",
    painter: "I have come to be disappointed by the light.",
    pirate: "It’s for a birthday party. Mostly.",
    seer: "I foresee that you will run short of fives.",
    dancer: "SORRY, AM I SHOUTING?",
    conjuror: "Surely the rabbit goes free.",
    swimmer: "It’s lovely once you lose the feeling.",
    chef: "A gull has my sandwich, and I want a word.",
  },
});
