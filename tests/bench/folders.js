// Data folders with years of play in them, made by the app's own commands.
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { embeddedSeat } from "./embedded.js";
import { RELEASE, scratchFolder } from "./measure.js";

const A_YEAR = { partners: 50, addedGames: 100, evenings: 365 };
/** So a year has 3,000 keys and 200 unfinished games. */
const KEYS_A_PARTNER = 60;
/** In the built-in games, the mysteries and the house. */
const KEYS_TO_WIN = 115 + 20 + 4;
const SAM = { id: "me", name: "Sam" };
const UNFINISHED = ["kestrel-bank-job", "alchemists-vault", "lantern-walk", "tick-tock-together"];
const ENGINES = ["story", "defuse", "labyrinth", "sync", "till"];

const range = (count) => Array.from({ length: count }, (_, at) => at);
const partner = (number) => ({ id: `p${number}`, name: `Partner ${number}` });

/** Each has the game of the day, a story that runs into a second hour and In Sync. Every third keeps an answer. */
function evenings(days) {
  const sitting = (day, hour, more) => [day * 24 + hour, { zone: 60, won: [0, 1], ...more }];
  const leg = (day) => [
    day.toString(16).padStart(16, "0"),
    { clock: day + 1, stage: 1, a: "me", isEnd: true },
  ];
  const game = (engine, played, sittings) => ({
    title: "A Game",
    engine,
    legs: Object.fromEntries(played.map(leg)),
    sittings: Object.fromEntries(sittings),
  });
  const tonight = (day) => [
    `tonight:${new Date(day * 86_400_000).toISOString().slice(0, 10)}`,
    game("labyrinth", [day], [sitting(day, 18, { title: "A Game", isFinished: true })]),
  ];
  const answers = ["Sam", "Partner 0"].map((name) => ({ name, text: "The night bus home" }));
  const kept = (day) => [
    day,
    { turns: 1, at: day * 86_400 + 75_000, prompt: "Where were we happiest?", answers },
  ];
  return {
    ...Object.fromEntries(days.map(tonight)),
    story: game(
      "story",
      days,
      days.flatMap((day) => [sitting(day, 19), sitting(day, 20)]),
    ),
    sync: {
      ...game(
        "sync",
        days,
        days.map((day) => sitting(day, 20)),
      ),
      kept: Object.fromEntries(days.filter((day) => day % 3 === 0).map(kept)),
    },
  };
}

/** The first partner has all the evenings. */
function importKeys(player, partners, years = 0, keysEach = KEYS_A_PARTNER) {
  const keys = range(keysEach).map((at) => [
    `s${at}`,
    { name: `Key ${at}`, grade: "gold", wonAt: at },
  ]);
  const games = { old: { title: "Old", keys: Object.fromEntries(keys) } };
  const keyring = {
    names: Object.fromEntries(partners.map(({ id, name }) => [id, name])),
    pairs: partners.map(({ id }, at) => ({
      players: ["me", id],
      games: { ...games, ...(at === 0 && evenings(range(years * A_YEAR.evenings))) },
    })),
  };
  return { type: "import-keys", text: JSON.stringify({ twoKeysKeyring: 1, player, keyring }) };
}

async function folderAfter(commands) {
  const data = scratchFolder();
  const seat = embeddedSeat(data);
  await seat.give(commands, 0);
  await seat.stop();
  return data;
}

async function play(years) {
  const partners = range(years * A_YEAR.partners).map(partner);
  const cli = join(RELEASE, "two-keys-cli");
  const additions = range(years * A_YEAR.addedGames).map((at) => {
    const file = execFileSync(cli, ["new", ENGINES[at % ENGINES.length], `own-${at}`]);
    return { type: "add-game", file: `own-${at}.yaml`, base64: file.toString("base64") };
  });
  const unfinished = partners.flatMap(({ name }) => [
    { type: "one-device", partner: name },
    ...UNFINISHED.flatMap((game) => [{ type: "start", game }, { type: "ready" }]),
    { type: "close-table" },
  ]);
  return folderAfter([importKeys(SAM, partners, years), ...unfinished, ...additions]);
}

/** One couple's year: an evening every day, and as many keys as there are to win. */
export const couplesFolder = () => folderAfter([importKeys(SAM, [partner(0)], 1, KEYS_TO_WIN)]);

const made = new Map();

/** A copy of its own. No years is a fresh folder. */
export async function folderOf(years) {
  if (!made.has(years)) made.set(years, await play(years));
  const copy = scratchFolder();
  cpSync(made.get(years), copy, { recursive: true });
  return copy;
}

/** The first partner's, which is new but for who they are. */
export const partnersFolder = () => folderAfter([importKeys(partner(0), [])]);
