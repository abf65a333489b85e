// Data folders with years of play in them, made by the app's own commands.
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { embeddedSeat } from "./embedded.js";
import { RELEASE, scratchFolder } from "./measure.js";

const A_YEAR = { partners: 50, addedGames: 100 };
/** So a year has 3,000 keys and 200 unfinished games. */
const KEYS_A_PARTNER = 60;
const UNFINISHED = ["kestrel-bank-job", "alchemists-vault", "lantern-walk", "tick-tock-together"];
const ENGINES = ["story", "defuse", "labyrinth", "sync", "till"];

const range = (count) => Array.from({ length: count }, (_, at) => at);
const partner = (number) => ({ id: `p${number}`, name: `Partner ${number}` });

function importKeys(player, partners) {
  const keys = range(KEYS_A_PARTNER).map((at) => [
    `s${at}`,
    { name: `Key ${at}`, grade: "gold", wonAt: at },
  ]);
  const games = { old: { title: "Old", keys: Object.fromEntries(keys) } };
  const keyring = {
    names: Object.fromEntries(partners.map(({ id, name }) => [id, name])),
    pairs: partners.map(({ id }) => ({ players: ["me", id], games })),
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
  const evenings = partners.flatMap(({ name }) => [
    { type: "one-device", partner: name },
    ...UNFINISHED.flatMap((game) => [{ type: "start", game }, { type: "ready" }]),
    { type: "close-table" },
  ]);
  return folderAfter([importKeys({ id: "me", name: "Sam" }, partners), ...evenings, ...additions]);
}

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
