// Measures everything in one run and prints a Markdown table. `scripts/bench` builds for it and gives it a network of its own.
import { bareQuinn } from "./bare.js";
import { embeddedTable } from "./embedded.js";
import { measureIdle } from "./idle.js";
import { measureLaunches } from "./launches.js";
import { endEverything, inTurns, median, percentile } from "./measure.js";
import { boardgameIo } from "./peer.js";
import { pipedJoins, pipedTable } from "./piped.js";
import { bareIroh, bytesAnHour, crowd, localRelay } from "./relayed.js";
import { measurePlay, measureStarts } from "./years.js";

const [ROUNDS, JOINS_A_ROUND, MOVES_A_ROUND, WEAR] = [10, 4, 200, 5000];
const [LAUNCHES, IDLE_SECONDS, CROWD] = [15, 60, 500];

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
      const atMost = ours === moves.ours && percent === 50 ? 0.4 : 0.5;
      row(`${name}, ${which}`, "ms", of(ours), "boardgame.io", of(moves.peer), atMost);
      row(`${name}, ${which}`, "ms", of(ours), "bare echo", of(moves.bare), 3);
    }
  }
  row(`Move after ${WEAR} moves`, "ms", median(moves.worn), "fresh", median(moves.ours), 1.5);
  const joins = await inTurns(ROUNDS, { ours: pipedJoins(), peer, bare }, (one) =>
    one.joins(JOINS_A_ROUND),
  );
  row("Join to first view", "ms", median(joins.ours), "bare connect", median(joins.bare), 2);
  row("Headless host's memory", "MB", piped.megabytes(), "boardgame.io", peer.megabytes(), 0.25);
  notes.push(`boardgame.io joins in ${median(joins.peer).toPrecision(3)} ms.`);
  peer.leave();
}

async function launches() {
  const { empty, fresh, laden } = await measureLaunches(LAUNCHES);
  row("Launch to the home screen", "ms", median(fresh), "empty window", median(empty), 1.3);
  row("Launch with a year's folder", "ms", median(laden), "fresh", median(fresh), 1.5);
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

async function years() {
  const starts = await measureStarts([0, 1, 10]);
  row("`pipe`'s start, a couple's year", "ms", starts.couple.ms, "fresh", starts[0].ms, 1.5);
  row("`pipe`'s start, at one year", "ms", starts[1].ms, "fresh", starts[0].ms, 1.5);
  row("Its memory, at one year", "MB", starts[1].megabytes, "fresh", starts[0].megabytes, 1.5);
  notes.push(
    `At ten years it starts in ${starts[10].ms.toPrecision(3)} ms, with ${starts[10].megabytes.toPrecision(3)} MB.`,
  );
  const play = await measurePlay([0, 1, 10]);
  const { 0: fresh, 10: old } = play;
  row("Written for a move, at ten years", "B", old.move.written, "fresh", fresh.move.written, 1.5);
  row("Sent for a move, at ten years", "B", old.move.sent, "fresh", fresh.move.sent, 1.5);
  row("Time of a move, at ten years", "ms", old.moveMs, "fresh", fresh.moveMs, 1.5);
  for (const [years, { idle, idlePercent }] of Object.entries(play)) {
    row(`Written in an idle minute, year ${years}`, "kB", idle.written / 1000, "limit", 20, 1);
    row(`Synced in an idle minute, year ${years}`, "times", idle.fsyncs, "limit", 4, 1);
    row(`Idle host, year ${years}`, "% of a core", idlePercent, "limit", 0.3, 1);
  }
}

async function relayed() {
  const relay = await localRelay();
  const [bare, ours] = [
    await bareIroh(relay),
    await embeddedTable(undefined, undefined, relay.apart),
  ];
  const moves = await inTurns(ROUNDS, { ours, bare }, (table) => table.moves(MOVES_A_ROUND));
  row("Relayed move, median", "ms", median(moves.ours), "bare iroh echo", median(moves.bare), 1.5);
  const dead = { TWO_KEYS_RELAY: "http://127.0.0.1:9" };
  const contenders = {
    ours: pipedJoins(relay.apart, ({ link }) => link.spokenCode),
    bare,
    dead: pipedJoins({ host: dead, guest: dead }),
    off: pipedJoins(),
  };
  const joins = await inTurns(ROUNDS, contenders, (one) => one.joins(2));
  row("Relayed join", "ms", median(joins.ours), "bare iroh connect", median(joins.bare), 2);
  row(
    "Local join, with the relay dead",
    "ms",
    median(joins.dead),
    "internet off",
    median(joins.off),
    1.1,
  );
  endEverything();

  const megabytes = (await bytesAnHour(await localRelay(), 3000, 20)) / 1e6;
  notes.push(
    `An hour with a move every 3 s puts ${megabytes.toPrecision(2)} MB on the wire, for both devices together.`,
  );
  endEverything();
  const { percent, megabytes: memory, slowestMs } = await crowd(await localRelay(), CROWD, 20);
  notes.push(
    `${CROWD} tables take ${percent.toPrecision(2)}% of a core and ${memory.toPrecision(3)} MB at the relay. 99% of round trips take under ${slowestMs.toPrecision(2)} ms.`,
  );
}

const notes = [];
const parts = { headless, launches, idle, years, relayed };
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
