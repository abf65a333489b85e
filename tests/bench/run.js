// Measures everything in one run and prints a Markdown table. `scripts/bench` builds for it and gives it a network of its own.
import { measureBareQuinn, measureOurs } from "./headless.js";
import { median, percentile } from "./measure.js";
import { measurePeer } from "./peer.js";
import { measureIdle, measureLaunches } from "./windows.js";

const [JOINS, MOVES, WEAR, LAUNCHES, IDLE_SECONDS] = [40, 1000, 5000, 7, 20];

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

const ours = await measureOurs(JOINS, MOVES, WEAR);
const peer = await measurePeer(JOINS, MOVES);
const bare = await measureBareQuinn(JOINS, MOVES);
console.log(
  "| Figure | Two Keys | Against | Ratio | At most | Target |\n|---|---|---|---|---|---|",
);
for (const [name, percent] of [
  ["median", 50],
  ["99th percentile", 99],
]) {
  const of = ({ moves }) => percentile(moves, percent);
  row(`Move to both views, ${name}`, "ms", of(ours), "boardgame.io", of(peer), 0.5);
  row(`Move to both views, ${name}`, "ms", of(ours), "bare echo", of(bare), 3);
}
row("Join to first view", "ms", median(ours.joins), "bare connect", median(bare.joins), 2);
row("Headless host's memory", "MB", ours.megabytes, "boardgame.io", peer.megabytes, 0.2);
row(`Move after ${WEAR} moves`, "ms", median(ours.wornMoves), "fresh", median(ours.moves), 1.5);

const launches = await measureLaunches(LAUNCHES);
row(
  "Launch to the home screen",
  "ms",
  median(launches.fresh),
  "empty window",
  median(launches.empty),
  1.3,
);
row("Launch with 1000 keys", "ms", median(launches.laden), "none", median(launches.fresh), 1.5);

const idle = await measureIdle(IDLE_SECONDS);
row("Idle in a story, a window", "% of a core", idle.windowPercent, "limit", 1, 1);
row("Idle in a story, headless host", "% of a core", idle.hostPercent, "limit", 1, 1);
console.log(
  `\nAnimations running while idle: ${idle.animations}. boardgame.io joins in ${median(peer.joins).toPrecision(3)} ms.`,
);
process.exit(0);
