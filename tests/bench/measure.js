// What every part of the benchmark measures with.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

/** The pause before each move and each join, the same for every contender. */
export const PACE_MS = 5;

export const RELEASE = resolve(import.meta.dirname, "../../target/release");

/** Beside the build, since a temporary folder may be in memory, where saving costs nothing. */
export function scratchFolder(within = RELEASE) {
  const folder = mkdtempSync(join(within, "bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** The environment of a device of its own, on loopback. */
export const ownDevice = (data = scratchFolder()) => ({
  TWO_KEYS_DATA: data,
  TWO_KEYS_BIND: "127.0.0.1",
});

export function launch(program, args, env = {}) {
  const child = spawn(program, args, {
    env: { ...process.env, ...env },
    stdio: ["pipe", "pipe", "ignore"],
  });
  launched.push(child);
  return child;
}

const launched = [];

export function endEverything() {
  for (const child of launched.splice(0)) if (child.pid) child.kill("SIGKILL");
}

process.on("exit", endEverything);

export const firstLine = async (child) => (await once(createInterface(child.stdout), "line"))[0];

export async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The results of `count` calls, one after another. */
export async function repeat(count, work) {
  const results = [];
  for (let at = 0; at < count; at++) results.push(await work(at));
  return results;
}

/** Each contender's samples. They take turns, so that a slow spell of the machine falls on all alike. */
export async function inTurns(rounds, contenders, sample) {
  const samples = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  // The first round warms up compilers and caches, and is not counted.
  for (let round = 0; round <= rounds; round++) {
    for (const [name, contender] of Object.entries(contenders)) {
      const taken = await sample(contender);
      if (round > 0) samples[name].push(...taken);
    }
  }
  return samples;
}

export const percentile = (samples, percent) =>
  samples.toSorted((a, b) => a - b)[
    Math.min(samples.length - 1, Math.floor((samples.length * percent) / 100))
  ];

export const median = (samples) => percentile(samples, 50);

export const residentMegabytes = (pid) =>
  Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;

/** A process and its descendants. */
export function family(pid) {
  const ofThread = (thread) =>
    readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").split(" ");
  const children = readdirSync(`/proc/${pid}/task`).flatMap(ofThread).filter(Boolean).map(Number);
  return [pid, ...children.flatMap(family)];
}

/** The processor time of a process and its descendants. */
export function processorMs(root) {
  const fields = family(root).map((pid) =>
    readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" "),
  );
  return fields.reduce((sum, of) => sum + (Number(of[11]) + Number(of[12])) * 10, 0);
}

process.setMaxListeners(0);
