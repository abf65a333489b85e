// Plays at a local table and a relayed one under callgrind, and writes a linker script that puts the code which ran together.
import { execFileSync } from "node:child_process";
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

function countCalls(file) {
  const calls = new Map();
  const called = /^cfn=([\w$.]+).*\ncalls=(\d+)/gm;
  for (const [, name, count] of readFileSync(file, "utf8").matchAll(called)) {
    calls.set(name, (calls.get(name) ?? 0) + Number(count));
  }
  return [...calls];
}

/** Each function's names. Those with the same code share one copy, whose section may be named after any of them. */
function readAliases() {
  const [byAddress, aliases] = [new Map(), new Map()];
  const symbols = execFileSync("nm", [CLI], { encoding: "utf8", maxBuffer: Infinity });
  for (const [, address, name] of symbols.matchAll(/^(\w+) [tT] (\S+)$/gm)) {
    if (!byAddress.has(address)) byAddress.set(address, []);
    aliases.set(name, byAddress.get(address));
    byAddress.get(address).push(name);
  }
  return aliases;
}

/** A Rust name ends in a hash, which differs from one build to the next. */
function patterns(calls) {
  const names = calls.flatMap(([name]) => aliases.get(name) ?? []);
  return [
    ...new Set(names.map((name) => `.text.${name.replace(/17h[\da-f]{16}E.*/, "17h*")}`)),
  ].sort();
}

const aliases = readAliases();
const local = (await callsAtATable()).flat();
const relayed = (await callsAtATable((await localRelay()).apart)).flat();
const move = patterns([...local, ...relayed].filter(([, count]) => count >= MOVES));
const table = patterns(local).filter((pattern) => !move.includes(pattern));
const script = `/* Written by scripts/order-code. A function that is missing here only lies further away. */
SECTIONS {
  .text.move : { *(
${move.join("\n")}
  ) }
  .text.table : { *(
${table.join("\n")}
  ) }
  /* Assembly has no sections of its own, and some of what the compiler thinks unlikely runs once. */
  .text.rest : { *(.text .text.unlikely.*) }
} INSERT BEFORE .text;
`;
writeFileSync(join(import.meta.dirname, "../../src-tauri/code-order.ld"), script);
process.exit(0);
