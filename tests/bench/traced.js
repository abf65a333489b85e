// What a process writes to its files and its sockets, counted from its system calls.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./measure.js";

/** The bytes `written` and `sent`, and the `fsyncs`, while `work` is done. */
export async function traced(pid, work) {
  const log = join(scratchFolder("/dev/shm"), "calls");
  const calls = "trace=write,fsync,fdatasync,sendto,sendmsg";
  const strace = spawn("strace", ["-fyz", "-s0", "-e", calls, "-o", log, "-p", pid]);
  const [word] = await once(strace.stderr, "data");
  if (!String(word).includes("attached")) throw new Error(String(word));
  await work();
  strace.kill("SIGINT");
  await once(strace, "exit");
  const lines = readFileSync(log, "utf8").split("\n");
  const results = (call) =>
    lines.filter((line) => call.test(line)).map((line) => Number(line.split("= ").at(-1)));
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  return {
    written: sum(results(/ write\(\d+<\//)),
    sent: sum(results(/ send(to|msg)\(/)),
    fsyncs: results(/ f(data)?sync\(/).length,
  };
}
