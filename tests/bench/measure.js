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
export function scratchFolder() {
  const folder = mkdtempSync(join(RELEASE, "bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export function launch(program, args, env = {}) {
  const child = spawn(program, args, {
    env: { ...process.env, ...env },
    stdio: ["pipe", "pipe", "ignore"],
  });
  process.prependOnceListener("exit", () => child.pid && child.kill("SIGKILL"));
  return child;
}

export const firstLine = async (child) => (await once(createInterface(child.stdout), "line"))[0];

export async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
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
