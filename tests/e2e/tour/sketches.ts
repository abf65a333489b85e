// For each engine, the smallest game that has a loss, a debrief and an ending, and the moves that reach them.
import type { JsonValue } from "../../../ui/src/backend/generated/protocol";
import type { Drawer, View as Booth } from "../../../ui/src/backend/generated/till";

/** A move by the first seat (role A) or the second. */
export type Move = [seat: 0 | 1, action: JsonValue];

export interface Sketch {
  /** The engine's part of a game file, with two stages. */
  file: object;
  /** The next moves towards winning or losing a stage, given the two seats' views. */
  moves(winning: boolean, views: JsonValue[]): Move[];
}

const twice = (stage: object) =>
  ["one", "two"].map((id) => ({ id, title: `Part ${id}`, keyName: `Key ${id}`, ...stage }));

const note = (id: string) => [{ id, title: "A note", type: "note", body: "It says lantern." }];
const chapter = (name: string) => ({
  title: name,
  keyName: `${name} Key`,
  narrative: "Read the note.",
  clues: { A: note(`${name}-a`), B: note(`${name}-b`) },
  lock: { prompt: "Which word?", inputType: "text", format: "One word", answers: ["lantern"] },
});

export const SKETCHES: Record<string, Sketch> = {
  defuse: {
    file: {
      levels: twice({ timeSeconds: 600, maxStrikes: 1, modules: ["wires"] }),
      ruleset: { wires: [{ cut: { wire: "first" } }] },
    },
    moves: (winning) => [[0, { type: "cut", index: winning ? 1 : 2 }]],
  },

  labyrinth: {
    file: { mazes: twice({ map: "######\n#XSLE#\n######", maxTraps: 1, successText: "Out." }) },
    moves: (winning) => [[0, { type: "move", direction: winning ? "east" : "west" }]],
  },

  story: {
    file: {
      rules: { timeLimitSeconds: 600, wrongAnswerPenaltySeconds: 600 },
      chapters: [{ ...chapter("first"), id: "first", successText: "That was the word." }],
      finale: { ...chapter("last"), type: "lock" },
      successEnding: "The word was found.",
      failEnding: "The clock ran out.",
      reveal: "It was on the note.",
    },
    moves: (winning) => [[0, { type: "answer", text: winning ? "lantern" : "candle" }]],
  },

  sync: {
    file: {
      rounds: ["Tea", "Cocoa"].map((drink) => ({
        id: drink.toLowerCase(),
        type: "match",
        title: drink,
        keyName: `${drink} Key`,
        prompts: [{ text: `${drink} or coffee?`, options: [drink, "Coffee"] }],
      })),
    },
    moves: (winning) => [
      [0, { type: "answer", value: 1 }],
      [1, { type: "answer", value: winning ? 1 : 2 }],
      [0, { type: "next" }],
      [1, { type: "next" }],
    ],
  },

  till: {
    file: {
      coins: [5, 10, 20, 50, 100, 200, 500, 1000],
      prices: { adult: 175, child: 90 },
      lossLimit: 1,
      shifts: twice({ visitors: 4, wasteLoses: true, till: { 5: 4, 10: 3, 20: 3, 50: 2, 100: 2 } }),
    },
    moves(winning, views) {
      const [{ drawer }, { window }] = views as unknown as [Booth, Booth];
      if (!drawer || !window) throw new Error("The booth is shut.");
      const { visitor, prices } = window;
      const price = visitor.adults * prices.adult + visitor.children * prices.child;
      const due = visitor.paid.reduce((sum, coin) => sum + coin) - price;
      const coins = handful(drawer, due, winning ? "fewest" : "most");
      const gives = (coins ?? []).map((coin): Move => [0, { type: "give", coin }]);
      return [...gives, [1, { type: coins ? "hand" : "short" }]];
    },
  },
};

/** Coins from the drawer that add up to `due`, if any do. */
function handful({ till }: Drawer, due: number, size: "fewest" | "most"): number[] | undefined {
  const coins = Object.entries(till).flatMap(([coin, count]) => Array<number>(count).fill(+coin));
  const best = new Map<number, number[]>([[0, []]]);
  for (const coin of coins) {
    for (const [amount, held] of [...best]) {
      const rival = best.get(amount + coin);
      if (!rival || held.length + 1 < rival.length === (size === "fewest"))
        best.set(amount + coin, [...held, coin]);
    }
  }
  return best.get(due);
}
