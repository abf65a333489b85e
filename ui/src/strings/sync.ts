// The words of the games of secret answers.
import type { Kind } from "../backend/generated/sync";
import { isolating } from "../kit/direction";
import { count } from "./common";

/** A score to two decimal places at most. With one, 29 thirtieths would pass for a whole point. */
const points = (score: number) => Math.max(Math.round(score * 100) / 100, 0.01);

function strength(place: number): string {
  const fromTheMiddle = Math.abs(place - 50);
  return fromTheMiddle > 42 ? "All the way" : fromTheMiddle > 22 ? "Firmly" : "Leaning";
}

export const sync = isolating({
  meter: "Toward the key",
  meterWithNoKey: "Toward the win",
  reading: (total: number, needed: number, isOver: boolean, hasKey: boolean) =>
    total >= needed
      ? hasKey
        ? isOver
          ? "Key earned"
          : "Enough for the key"
        : "Enough to win"
      : `${count(points(needed - total), "point")} ${isOver ? "short" : "to go"}`,
  progress: (number: number, ask: number) => `${number} of ${ask}`,
  how: {
    match: "Try to pick the same",
    predict: "Tell the truth",
    spectrum: "Try to land close",
    telepathy: "Type the same word",
    ranking: "Put them in order",
  } satisfies Record<Kind, string>,
  guess: (name: string) => `Guess what ${name} says`,

  yourMove: "Your card",
  thinking: "Thinking",
  faceDown: "Face down",
  truth: "The truth",
  guessed: "The guess",
  partnerIn: (name: string) => `${name} has answered.`,
  awaitCard: (name: string) => `Waiting for ${name}’s card`,
  awaitNext: (name: string) => `Waiting for ${name} to go on`,
  seal: "Lay it face down",
  change: "Change my answer",
  skip: "Skip",
  skipped: "Skipped. Here is another.",
  next: "Next",
  finish: "Finish the round",
  partnerReady: (name: string) => `${name} is ready to go on.`,
  closeEnough: "Close enough",
  pleads: (name: string) => `${name} says that’s close enough. Do you?`,
  pleaded: (name: string) => `Close enough, if ${name} agrees.`,

  word: "Your word",
  unset: "Pick a spot on the line",
  notSet: "Not set",
  between: (ends: string[]) => `From ${ends.join(" to ")}`,
  strength,
  lean: (place: number, end: string) => `${strength(place)}: ${end}`,

  gained: (score: number) => `+${points(score)}`,
  apart: (gap: number) => (gap ? `${gap} apart` : "The very same spot"),
  pairs: (alike: number, all: number) => `${alike} of ${all} pairs the same way round`,
  hits: ["In sync", "Snap!", "Great minds", "Of course you did", "Not a hair between you"],
  readings: ["Called it", "Like a book", "You were paying attention", "Seen right through"],
  nears: ["Not far off", "Within waving distance", "Partly in step"],
  misses: [
    "Go on, explain",
    "Well, now you know",
    "There’s a story here",
    "Discuss",
    "Tell me more",
  ],

  short: "Not quite enough, but you know things now that you didn’t before.",
  bestMatch: "Your best match",
  widestMiss: "Your widest miss",
  noMiss: "Not one miss all game. Have you two met before?",
  played: "What you both said",
  me: "Me",
  both: "Both",
});
