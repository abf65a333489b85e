// Plays at a local table and a relayed one under callgrind, and writes a linker script that puts the code which ran together.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./measure.js";
import { device, pipedTable } from "./piped.js";
import { localRelay } from "./relayed.js";

const MOVES = 400;
/** It must still have its symbols. */
const CLI = process.argv[2];

/** How often each function was called, on the host and on the guest. */
async function callsAtATable(apart) {
  const files = ["host", "guest"].map((name) => join(scratchFolder(), name));
  const callgrind = ["valgrind", "--tool=callgrind", "--demangle=no", "--compress-strings=no"];
  const [host, guest] = [apart?.host, apart?.guest].map((env, at) =>
    device(undefined, env, [...callgrind, `--callgrind-out-file=${files[at]}`, CLI]),
  );
  host.send({ type: "settings", internet: Boolean(apart) });
  const table = await pipedTable(host, guest, apart && (({ link }) => link.spokenCode));
  await table.moves(MOVES);
  for (const { child } of [guest, host]) await once((child.stdin.end(), child), "exit");
  return files.map(countCalls);
}

/** Of Rust's functions, without the hash that ends each name and differs from one build to the next. */
function countCalls(file) {
  const calls = new Map();
  const called = /^cfn=(_ZN\S+?)17h[\da-f]{16}E.*\ncalls=(\d+)/gm;
  for (const [, name, count] of readFileSync(file, "utf8").matchAll(called)) {
    calls.set(name, (calls.get(name) ?? 0) + Number(count));
  }
  return [...calls];
}

function section(title, calls, without = []) {
  const names = [...new Set(calls.map(([name]) => name))].filter((name) => !without.includes(name));
  const patterns = names.sort().map((name) => `.text.${name}17h*`);
  return { names, text: `  .text.${title} : { *(\n${patterns.join("\n")}\n  ) }` };
}

const local = (await callsAtATable()).flat();
const relayed = (await callsAtATable((await localRelay()).apart)).flat();
const inEachMove = [...local, ...relayed].filter(([, count]) => count >= MOVES);
const move = section("move", inEachMove);
const table = section("table", local, move.names);
const script = `/* Written by scripts/order-code. A function that is missing here only lies further away. */
SECTIONS {
${move.text}
${table.text}
} INSERT BEFORE .text;
`;
writeFileSync(join(import.meta.dirname, "../../src-tauri/code-order.ld"), script);
process.exit(0);
