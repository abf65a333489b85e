// Words on the story screens.
import type { Outcome } from "../backend/generated/story";
import { isolating } from "../kit/direction";
import { count } from "./common";

export const desk = isolating({
  label: "Your desk",
  clues: "Clues",
  earlier: "Earlier",
  notes: "Notes",
  lock: "Solve",
  accuse: "Accuse",
  chapter: (number: number) => `Chapter ${number}`,
  finale: "Finale",
  question: "To find out",
  partnerHolds: (partner: string, clues: number) =>
    `${partner} holds ${count(clues, "clue")} that you cannot see. Ask about ${clues === 1 ? "it" : "them"}.`,
  nothingNew: "Nothing new has reached you. Your earlier clues still count.",
  soFar: "The story so far",
  found: "What you found",
  notepad: "Private notepad",
  notepadPlaceholder: "Only you can see this.",
  circle: "Circle",
  crossOff: "Cross off",
  marksArePrivate: "Your marks are private.",
  markLabel: (mark: string, name: string) => `${mark}: ${name}`,
});

export const picture = isolating({
  describe: "The picture in words",
  grid: (title: string) => `${title}. Select a square to ring it.`,
  ringing: "Tap a square to ring it.",
  empty: "empty",
});

export const lock = isolating({
  answer: "Your answer",
  yourHalf: "Your half",
  digitsWillDo: "Digits alone will do",
  tryIt: "Try it",
  sendHalf: "Enter my half",
  propose: "Put this forward",
  accuse: "Make the accusation",
  agree: (partner: string) => `Agree with ${partner}`,
  mustAgree: "It counts once you both choose the same.",
  awaitAgreement: (partner: string) => `Waiting for ${partner} to agree`,
  awaitHalf: (partner: string) => `Waiting for ${partner}’s half`,
  you: "You",
  half: (who: string, isIn: boolean) => `${who}: ${isIn ? "in" : "not yet"}`,
  differ: (partner: string) => `You and ${partner} differ. Talk it over.`,
  withdraw: "Take it back",
  proposed: (partner: string) => `${partner} has put an answer forward`,
  halfIsIn: (partner: string) => `${partner}’s half is in`,
  adopt: (partner: string) => `Use ${partner}’s answer`,
  alreadyTried: "You have already tried that. Change something first.",
  tried: "Already tried",
  wrong: (typed: string | null) => `${typed ? `“${typed}”` : "That"} is not it.`,
  lookAgain: "Compare your clues again.",
  rightParts: (right: number, parts: number) => `${right} of ${parts} right`,
  missCost: (time: string) => `A wrong answer costs ${time}.`,
  missUsesUpTheClock: "A wrong answer costs more time than you have left, and would end the story.",
  triesLeft: (tries: number) => (tries === 1 ? "This is your last try." : `${tries} tries left.`),
  cost: (time: string) => `cost ${time}`,
  dial: (position: number, label: string) => label || `Wheel ${position}`,
  turnBack: (dial: string) => `${dial}: previous`,
  turnOn: (dial: string) => `${dial}: next`,
});

export const hints = isolating({
  numbered: (number: number) => `Hint ${number}`,
  ask: (first: boolean) => (first ? "Ask for a hint" : "Ask for another hint"),
  agree: "Yes, show the hint",
  terms: (left: number, time: string | null) =>
    `${count(left, "hint")} left${time ? `, at ${time} each` : ""}. You must both ask.`,
  partnerAsked: (partner: string) => `${partner} would like a hint`,
  waiting: (partner: string) => `Waiting for ${partner} to agree to a hint`,
  withdraw: "Never mind",
  usesUpTheClock: "This hint costs more time than you have left, and would end the story.",
  none: "That was the last hint.",
  arrived: "A new hint is by the lock.",
});

export const debrief = isolating({
  lost: { "out-of-time": "Out of time", "out-of-attempts": "Out of tries" } satisfies Record<
    Exclude<Outcome, "solved">,
    string
  >,
  epilogue: "Epilogue",
  theEnd: "The end",
  tally: (time: string, hintsUsed: number, wrongAnswers: number) =>
    [time, count(hintsUsed, "hint"), count(wrongAnswers, "wrong answer")].join(" · "),
  reveal: "Show the solution",
  revealQuestion: "Show the solution?",
  revealConsequence: "It appears on both screens, and cannot be unread. You could retry first.",
  solution: "The solution",
});
