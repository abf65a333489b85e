import { expect, test } from "vitest";
import { firstState } from "../firstState";
import type { Command, Link, Play } from "../generated/protocol";
import { wayBack } from "./wayBack";

const FIRST = firstState({ sound: false, textPercent: 100, internet: null });
const at = (link: Partial<Link>, game?: string) => ({
  ...FIRST,
  link: { ...FIRST.link, ...link },
  play: game ? ({ game } as Play) : null,
});
const [HOST, RECONNECT] = [{ type: "host" }, { type: "reconnect" }] satisfies Command[];
const JOIN: Command = { type: "join", code: "a code" };

test("an invitation is used again only until it has been answered", () => {
  expect(wayBack(at({ seating: "guest" }), JOIN, true)).toEqual([JOIN]);
  expect(wayBack(at({ seating: "guest", partner: "Sam" }), JOIN, true)).toEqual([RECONNECT]);
  expect(wayBack(at({ seating: "none" }), JOIN, true)).toEqual([]);
});

test("an empty table does not lead back to an earlier partner's", () => {
  expect(wayBack(at({ seating: "host" }), HOST, false)).toEqual([RECONNECT]);
  expect(wayBack(at({ seating: "host" }), HOST, true)).toEqual([HOST]);
});

test("a game for one goes on, and a preview does not", () => {
  expect(wayBack(at({ seating: "solo" }, "booth"), undefined, true)).toEqual([
    { type: "continue", game: "booth" },
  ]);
  expect(wayBack(at({ seating: "side-by-side" }, "mine"), undefined, true)).toEqual([]);
});

test("a table with no link comes back with its partner and game, even if a code opened it", () => {
  const link = { seating: "unlinked", partner: "Sam" } as const;
  expect(wayBack(at(link, "maze"), JOIN, true)).toEqual([RECONNECT]);
  expect(wayBack(at(link), JOIN, true)).toEqual([{ type: "unlinked", partner: "Sam" }]);
});
