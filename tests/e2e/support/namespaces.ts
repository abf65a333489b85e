// Network namespaces that one test makes, joined to each other and to nothing else, and the apps that run in them.
import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { join } from "node:path";
import type { TestContext } from "vitest";
import { Pipe, type PipeOptions } from "./pipe";

export const FAULTS = join(import.meta.dirname, "faults");

let made = 0;

export class Namespaces<Name extends string> {
  /** Set for every app that is started here. */
  protected env: Record<string, string> = { TWO_KEYS_BIND: "" };
  private readonly prefix = `two-keys-${process.pid}-${made++}`;

  constructor(protected readonly test: TestContext) {}

  /** Returns what the last command prints. */
  run(name: Name, ...commands: string[]): string {
    const [program = "", ...args] = [...this.launcher(name), "sh", "-ec", commands.join("\n")];
    return execFileSync(program, args, { encoding: "utf8" });
  }

  /** For an app that uses every address it finds, all of them inside these namespaces. */
  inside(name: Name, options: PipeOptions = {}): PipeOptions {
    return {
      ...options,
      games: FAULTS,
      launcher: [...this.launcher(name), ...(options.launcher ?? [])],
      env: { ...options.env, ...this.env },
      atEnd: this.test.onTestFinished,
    };
  }

  async device(name: Name, options: PipeOptions = {}): Promise<Pipe> {
    const pipe = new Pipe(this.inside(name, options));
    await pipe.send({ type: "name", name });
    return pipe;
  }

  /** Starts a program that is ended with the test. */
  start(name: Name, ...command: string[]): ChildProcess {
    const [program = "", ...args] = [...this.launcher(name), ...command];
    const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"] });
    this.test.onTestFinished(() => void child.kill("SIGKILL"));
    return child;
  }

  /** Puts a time in the test's report. It is a figure for the docs, and never decides the test. */
  async time(what: string, work: () => Promise<unknown>): Promise<void> {
    const started = performance.now();
    await work();
    await this.test.annotate(`${what} in ${((performance.now() - started) / 1000).toFixed(2)} s`);
  }

  protected add(name: Name): void {
    const added = spawnSync("ip", ["netns", "add", this.space(name)]);
    this.test.skip(
      added.status !== 0,
      "Network namespaces are not allowed here. Run as root, with iproute2 and nftables.",
    );
    this.test.onTestFinished(() => void execFileSync("ip", ["netns", "delete", this.space(name)]));
    this.run(name, "ip link set lo up");
  }

  protected space(name: Name): string {
    return `${this.prefix}-${name}`;
  }

  private launcher(name: Name): string[] {
    return ["ip", "netns", "exec", this.space(name)];
  }
}
