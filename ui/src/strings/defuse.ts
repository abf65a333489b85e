// The words of the defuse engine's screens.
import type { Kind } from "../backend/generated/defuse";
import { isolating } from "../kit/direction";
import { count } from "./common";

export const defuse = isolating({
  kinds: {
    wires: "Wires",
    button: "Button",
    keypad: "Keypad",
    passwords: "Passwords",
    morse: "Morse Light",
    sayItBack: "Say It Back",
  } satisfies Record<Kind, string>,

  advice: {
    wires: (partner: string) =>
      `Say “wires” to ${partner}, and read out the colours. When you hear which to cut, tap it.`,
    button: (partner: string) =>
      `Tell ${partner} its colour and word before you touch it. To hold it, keep pressing or use Latch.`,
    keypad: (partner: string) =>
      `Read ${partner} the four symbols. Then press them in the order that you are given.`,
    passwords: (partner: string) =>
      `Tap a wheel’s arrows, and read ${partner} all its letters. Then spell the word that you are given.`,
    morse: (partner: string) =>
      `Call each flash to ${partner}, dot or dash, or read them off the Tape. Then set the dial and send.`,
    sayItBack: (partner: string) =>
      `Tell ${partner} which pads flash. Press the ones that you are given, which may be others.`,
    manual: (partner: string, modules: number) =>
      modules > 1
        ? `This box has ${modules} modules. Ask ${partner} to name one, and open its tab.`
        : `Ask ${partner} what is on the box, and open its tab. Ask about each rule, then say what to do.`,
  },

  readout: {
    strikes: "Strikes",
    strikesOf: (strikes: number, most: number) => `${strikes} of ${count(most, "strike")}`,
    safe: "Safe",
    safeOf: (safe: number, all: number) => `${safe} of ${count(all, "module")} safe`,
    struck: (strikes: number, most: number) => `Strike ${strikes} of ${most}.`,
    speed: (rate: number) => `×${Number(rate.toFixed(2))}`,
    timeLeft: (time: string) => `${time} left.`,
  },

  casing: {
    device: "The device",
    serial: "Serial no.",
    serialIs: (serial: string) => `Serial number ${[...serial].join(" ")}`,
    batteries: (number: number) => count(number, "battery", "batteries"),
    emptyBay: "No batteries",
    lit: (lit: boolean) => (lit ? "lit" : "unlit"),
    indicator: (name: string, state: string) => `Indicator ${name}, ${state}`,
    module: (position: number, title: string) => `Module ${position}: ${title}`,
    safe: "Safe",
    armed: "Armed",
  },

  wires: {
    cut: (index: number, color: string) => `Cut wire ${index}, ${color}`,
    isCut: (index: number, color: string) => `Wire ${index}, ${color}, already cut`,
  },

  button: {
    name: (label: string, color: string) => `${label}, ${color} button`,
    strip: (color: string) => `${color} strip`,
    latch: "Latch",
    latchHint: "Holds the button down for you",
    letGo: "Let go",
  },

  passwords: {
    wheel: (number: number, letters: string) => `Wheel ${number}: ${[...letters].join(" ")}`,
    back: (number: number) => `Wheel ${number}, previous letter`,
    on: (number: number) => `Wheel ${number}, next letter`,
    enter: "Enter",
    tried: (words: string[]) => `Not ${words.join(", ")}`,
  },

  morse: {
    restart: "Lamp: start the word again",
    marks: (code: string) => [...code].map((mark) => (mark === "." ? "dot" : "dash")).join(" "),
    signal: "The lamp’s letters",
    start: "Word begins",
    dial: "Dial",
    lower: "Lower setting",
    higher: "Higher setting",
    send: "Send",
  },

  pads: {
    pad: (color: string) => `${color} pad`,
    flashes: "Flashes",
    round: (round: number, rounds: number) => `Round ${round}\u00a0of\u00a0${rounds}`,
    answered: (answered: number, flashes: number) => `${answered} of ${flashes} answered`,
    newRound: (flashes: string[]) => `The pads flash ${flashes.join(", ")}.`,
  },

  tape: { name: "Tape", hint: "Prints the flashes instead of showing them" },

  manual: {
    title: "Manual",
    pages: "Pages of the manual",
    imprint: "Field manual",
    page: (page: number, pages: number) => `Page ${page} of ${pages}`,
    code: (code: string) => `Manual ${code}`,
    words: "Tap a word to rule it out",
    clear: "Rub out",
  },

  setup: {
    card: {
      title: "Tick Tock: Endless",
      tagline: "Box after box, with a manual that nobody has read before.",
    },
    mode: "Game",
    modes: { endless: "Endless", custom: "Your way", practice: "Practice" },
    difficulty: "Difficulty",
    difficulties: [
      "Small boxes of wires, buttons and keypads, with time to breathe.",
      "Bigger boxes, and passwords join in.",
      "Any kind of module can turn up.",
      "Fuller boxes, and only one mistake forgiven.",
      "Every module on every box, and no mistakes.",
    ],
    modules: "Kinds of module",
    count: "Modules on each box",
    time: "Time for each box",
    strikes: "Strikes to lose",
    module: "Module",
    untimed: "One module at a time, with no time limit.",
    code: "Manual code",
    newManual: "Leave empty for a new manual",
    start: "Start",
  },

  debrief: {
    defused: (time: string) => `Defused with ${time} to spare`,
    practised: (time: string) => `Defused in ${time}`,
    strikes: (time: string) => `The box went off at ${time}`,
    time: () => "Time ran out, and the box went off",
    strike: (number: number, time: string) => `Strike ${number} at ${time}`,
    unsolved: "Still armed",
    flawless: "Not one wrong move.",
    code: "To play with this manual again, enter",
  },
});
