// Measures everything in one run and prints a Markdown table. `scripts/bench` builds for it and gives it a network of its own.
import { bareQuinn } from "./bare.js";
import { embeddedTable } from "./embedded.js";
import { measureIdle } from "./idle.js";
import { measureLaunches } from "./launches.js";
import { endEverything, inTurns, median, percentile } from "./measure.js";
import { boardgameIo } from "./peer.js";
import { pipedJoins, pipedTable } from "./piped.js";

const [ROUNDS, JOINS_A_ROUND, MOVES_A_ROUND, WEAR] = [10, 4, 200, 5000];
const [LAUNCHES, IDLE_SECONDS] = [15, 60];

function row(figure, unit, ours, against, theirs, atMost) {
  const ratio = ours / theirs;
  const cells = [
    figure,
    `${ours.toPrecision(3)} ${unit}`,
    `${against}: ${theirs.toPrecision(3)} ${unit}`,
    ratio.toFixed(2),
    atMost,
  ];
  console.log(`| ${cells.join(" | ")} | ${ratio <= atMost ? "met" : "missed"} |`);
}

async function headless() {
  const [peer, bare] = [await boardgameIo(), await bareQuinn()];
  const [piped, worn] = [await pipedTable(), await embeddedTable()];
  await worn.moves(WEAR, 1);
  const tables = { ours: await embeddedTable(), worn, piped, peer, bare };
  const moves = await inTurns(ROUNDS, tables, (table) => table.moves(MOVES_A_ROUND));
  for (const [name, ours] of [
    ["Move to both views", moves.ours],
    ["The same through `pipe`", moves.piped],
  ]) {
    for (const [which, percent] of [
      ["median", 50],
      ["99th percentile", 99],
    ]) {
      const of = (times) => percentile(times, percent);
      row(`${name}, ${which}`, "ms", of(ours), "boardgame.io", of(moves.peer), 0.5);
      row(`${name}, ${which}`, "ms", of(ours), "bare echo", of(moves.bare), 3);
    }
  }
  row(`Move after ${WEAR} moves`, "ms", median(moves.worn), "fresh", median(moves.ours), 1.5);
  const joins = await inTurns(ROUNDS, { ours: pipedJoins(), peer, bare }, (one) =>
    one.joins(JOINS_A_ROUND),
  );
  row("Join to first view", "ms", median(joins.ours), "bare connect", median(joins.bare), 2);
  row("Headless host's memory", "MB", piped.megabytes(), "boardgame.io", peer.megabytes(), 0.2);
  notes.push(`boardgame.io joins in ${median(joins.peer).toPrecision(3)} ms.`);
  peer.leave();
}

async function launches() {
  const { empty, fresh, laden } = await measureLaunches(LAUNCHES);
  row("Launch to the home screen", "ms", median(fresh), "empty window", median(empty), 1.3);
  row("Launch with 1000 keys", "ms", median(laden), "none", median(fresh), 1.5);
}

async function idle() {
  for (const [windowIs, otherIs] of [
    ["guest", "host"],
    ["host", "guest"],
  ]) {
    const { window, headless, animations } = await measureIdle(windowIs, IDLE_SECONDS);
    row(`Idle in a story, the ${windowIs}'s window`, "% of a core", window, "limit", 1, 1);
    row(`Idle in a story, a headless ${otherIs}`, "% of a core", headless, "limit", 1, 1);
    notes.push(`Animations running in the ${windowIs}'s idle window: ${animations}.`);
  }
}

const notes = [];
const parts = { headless, launches, idle };
const named = process.argv.slice(2);
console.log(
  "| Figure | Two Keys | Against | Ratio | At most | Target |\n|---|---|---|---|---|---|",
);
for (const name of named.length ? named : Object.keys(parts)) {
  await parts[name]();
  endEverything();
}
console.log(`\n${notes.join("\n")}`);
process.exit(0);
