// What a new game, chapter, round or maze starts out as.
import { t } from "../../words";
import type { Value } from "./gameText";

export type Engine = "story" | "sync" | "labyrinth";
export type Fields = Record<string, Value>;

export const RECIPES = [
  "torn-photo",
  "timeline",
  "secret-message",
  "who-said-it",
  "go-and-find-it",
] as const;
export const ROUND_TYPES = [
  "match",
  "predict",
  "spectrum",
  "telepathy",
  "ranking",
  "dial",
  "sketch",
] as const;
export type Recipe = (typeof RECIPES)[number];
export type RoundType = (typeof ROUND_TYPES)[number];

/** The key of each engine's list of stages. */
export const PARTS: Record<Engine, string> = {
  story: "chapters",
  sync: "rounds",
  labyrinth: "mazes",
};

export const THEMES = {
  rose: { primary: "#b0446a", accent: "#f4c98d", background: "#1a1016" },
  brass: { primary: "#8a5a2b", accent: "#f2c879", background: "#14100c" },
  sea: { primary: "#1f6f8b", accent: "#9fe0d2", background: "#0b161c" },
  forest: { primary: "#3d7a4a", accent: "#e3d27a", background: "#0d150f" },
  plum: { primary: "#7a4fb0", accent: "#ffd9a0", background: "#140f1c" },
};

/** Games made here have ids that start so. */
export const MADE = "made-";

export const newId = (prefix = ""): string =>
  prefix +
  Array.from(crypto.getRandomValues(new Uint8Array(prefix ? 10 : 4)), (byte) =>
    (byte % 36).toString(36),
  ).join("");

export const isEngine = (engine: string): engine is Engine => engine in PARTS;

export function newGame(id: string, engine: Engine): Fields {
  const role = (role: "A" | "B") => ({
    name: t("ui-maker-new-role", { which: `${engine}-${role}` }),
  });
  return {
    id,
    engine,
    title: t("ui-maker-new-title", { engine }),
    estimatedMinutes: "5",
    difficulty: "1",
    theme: { story: THEMES.rose, sync: THEMES.plum, labyrinth: THEMES.brass }[engine],
    roles: { A: role("A"), B: role("B") },
    [PARTS[engine]]: engine === "labyrinth" ? [newMaze(1)] : [],
    ...(engine === "story" && { finale: { type: "none" } }),
  };
}

export const newGift = (from: string): Fields => ({ from });

export const newClue = (): Fields => ({ id: newId(), title: t("ui-maker-new-clue"), type: "card" });

export function newChapter(kind: Recipe | "own"): Fields {
  const named = {
    id: newId(),
    title: t("ui-maker-new-chapter", { kind }),
    keyName: t("ui-maker-new-key", { kind }),
  };
  if (kind === "own")
    return { ...named, clues: { A: [newClue()], B: [newClue()] }, lock: { inputType: "text" } };
  return {
    ...named,
    recipe: { type: kind, ...(kind === "go-and-find-it" && { words: cardWords() }) },
  };
}

export const newRound = (type: RoundType): Fields => ({
  id: newId(),
  type,
  title: t("ui-maker-round", { kind: type }),
  keyName: t("ui-maker-new-key", { kind: type }),
  prompts: [{ id: newId() }],
});

export const newMaze = (number: number): Fields => ({
  id: newId(),
  title: t("ui-maker-new-maze", { number }),
  keyName: t("ui-maker-new-key", { kind: "maze" }),
  map: ["#######", "#S..#L#", "#.#.#.#", "#.#...#", "#.###.#", "#...#E#", "#######", ""].join("\n"),
});

function cardWords(): string[] {
  const all = t("ui-maker-card-words").split(/\s+/);
  return Array.from(
    { length: 9 },
    () => all.splice(Math.floor(Math.random() * all.length), 1)[0] ?? "",
  );
}
