// Words for the library and for adding a game to it.
import { isolating } from "../kit/direction";
import { common, count } from "./common";

const KINDS: Record<string, string> = {
  story: "Story",
  defuse: "Defusing",
  labyrinth: "Maze",
  sync: "Mind reading",
  till: "Counting",
};

export const kindName = (engine: string) => KINDS[engine] ?? engine;

const DIFFICULTIES = ["Gentle", "Easy", "Tricky", "Hard", "Fiendish"];

export const difficultyName = (level: number) => DIFFICULTIES[level - 1] ?? String(level);

export const library = isolating({
  title: (me: string, partner: string | null) => (partner ? common.pair(me, partner) : me),
  familiar: (name: string) => `Is this the ${name} you have played with before?`,
  familiarYes: "Yes, bring our keys",
  familiarNo: "No",
  partnerLeft: (partner: string) => `${partner} went back to the library.`,
  unfinished: "Continue",
  games: "What shall we play?",
  otherGames: "Or choose another",
  earlierRuns: (n: number) => count(n, "earlier endless run"),
  endless: "Endless and practice",
  weHave: "We have",
  any: "Any",
  minutes: (minutes: number) => `${minutes} min`,
  filters: "Filters",
  filtersOn: (n: number) => `Filters (${n} on)`,
  kind: "Kind",
  difficulty: "Difficulty",
  show: (n: number) => `Show ${count(n, "game")}`,
  nothing: "No game fits all of that.",
  clear: "Show every game",
  added: (isMine: boolean): string => (isMine ? "Added by you" : "Added by the host"),
  stageOf: (stage: number, stages: number) =>
    stage > stages || stages < 2 ? `Stage ${stage}` : `Stage ${stage} of ${stages}`,
  chooseRole: "Your role",
  start: "Start",
  startAgain: "Start again",
  startAgainQuestion: "Start from the beginning?",
  startAgainConsequence: "Your place in this game is lost. The keys that you have won are kept.",
  continueAt: (stage: number) => `Continue at stage ${stage}`,
  leaveQuestion: "Leave the table?",
  leaveConsequence: "Your keys and unfinished games are kept for next time.",
  leave: "Leave",
});

export const firstGame = isolating({
  lead: (minutes: number) => `Start here · ${minutes} min`,
  teaches: "It shows you how to play as you go.",
  start: "Play this first",
  roles: "Pick roles",
});

export const addGame = isolating({
  lead: "Write a game of your own",
  detail:
    "A game is one YAML file. Only the host needs it, and choosing it again after an edit replaces it.",
  starter: "For a starter file, run",
  starterCommand: "two-keys-cli new story my-game",
  choose: "Choose a game file",
  tooLarge: (file: string) =>
    `${file} is larger than 1 MiB, the limit for a game file. If it is a game, shorten it or split it in two.`,
  unreadable: (file: string) => `${file} could not be read. Check that it is there, and try again.`,
  added: (file: string) => `${file} is in your library`,
  refused: (file: string) => `${file} was not added`,
  tally: (errors: number, warnings: number) =>
    errors + warnings === 0
      ? "No problems found"
      : `${count(errors, "error")}, ${count(warnings, "warning")}`,
  severity: { error: "Error", warning: "Warning" },
  place: (line: number, column: number) => `line ${line}, column ${column}`,
  fix: "Fix:",
  yours: "Your games",
  previewStage: "Stage to preview",
  preview: "Preview both roles",
  previewNote: "A preview wins no keys.",
  previewLater: "Leave the table to preview it on your own.",
  remove: "Remove",
  removeQuestion: (title: string) => `Remove ${title}?`,
  removeConsequence: "It leaves the library. Your file and the keys won in it are kept.",
});
