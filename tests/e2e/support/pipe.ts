// A `two-keys-cli pipe` process: the whole app without a window, on loopback and with a data folder of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import type { Command, State, Update } from "../../../ui/src/backend/generated/protocol";

export interface PipeOptions {
  /** A folder of game files to add to the built-in ones. */
  games?: string;
  /** A data folder to use again, as after a restart. */
  data?: string;
  /** A command that runs the rest of its arguments, such as `ip netns exec NAME`. */
  launcher?: string[];
  env?: Record<string, string>;
  /** A concurrent test passes its own `onTestFinished`. */
  atEnd?: AtEnd;
}

export type AtEnd = (cleanUp: () => void | Promise<void>) => void;

export const ROOT = resolve(import.meta.dirname, "../../..");
export const CLI = process.env.TWO_KEYS_CLI ?? join(ROOT, "target/debug/two-keys-cli");
const PATIENCE_MS = 20_000;

export class Pipe {
  readonly data: string;
  /** The latest state. */
  state: (Update & { type: "state" }) | undefined;
  private readonly process;
  private readonly listeners = new Set<(update: Update) => void>();
  private nextId = 1;

  constructor({
    games,
    atEnd = onTestFinished,
    data = tempFolder(atEnd),
    launcher = [],
    env,
  }: PipeOptions = {}) {
    if (!existsSync(CLI)) throw new Error(`${CLI} is missing: cargo build -p two-keys-cli`);
    this.data = data;
    const [program = CLI, ...args] = [
      ...launcher,
      CLI,
      "pipe",
      ...(games ? ["--games", games] : []),
    ];
    this.process = spawn(program, args, {
      env: {
        ...process.env,
        TWO_KEYS_DATA: data,
        TWO_KEYS_BIND: "127.0.0.1",
        TWO_KEYS_RELAY: "",
        ...env,
      },
      stdio: ["pipe", "pipe", "inherit"],
    });
    let unfinished = "";
    this.process.stdout.setEncoding("utf8").on("data", (text: string) => {
      // A kill can cut the last line short, so only whole ones count.
      const lines = (unfinished + text).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) this.hear(JSON.parse(line) as Update);
    });
    atEnd(() => this.kill());
  }

  private hear(update: Update): void {
    if (update.type === "state") this.state = update;
    for (const listener of this.listeners) listener(update);
  }

  /** Sends a command as it is, without waiting. */
  write(command: Command): void {
    if (this.process.stdin.writable) this.process.stdin.write(`${JSON.stringify(command)}\n`);
  }

  /** Sends a command, and throws if it is refused. */
  async send(command: Command): Promise<void> {
    const id = this.nextId++;
    this.write({ ...command, id });
    const answer = await this.next((update) => update.type !== "state" && update.id === id);
    if (answer.type === "refused") throw new Error(`${command.type}: ${answer.message}`);
  }

  /** Waits for a state in which `pick` finds something, and returns that. */
  async until<T>(pick: (state: State) => T): Promise<NonNullable<T>> {
    const found = () => this.state && pick(this.state);
    if (!found()) await this.next(() => Boolean(found()));
    return found() as NonNullable<T>;
  }

  listen(listener: (update: Update) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Ends its input, at which it saves and exits. */
  async stop(): Promise<void> {
    this.process.stdin.end();
    await once(this.process, "exit");
  }

  /** Ends the process without warning, as a flat battery would. */
  async kill(): Promise<void> {
    this.process.stdin.destroy();
    if (this.process.kill("SIGKILL")) await once(this.process, "close");
  }

  signal(signal: "SIGSTOP" | "SIGCONT"): void {
    this.process.kill(signal);
  }

  private next(wanted: (update: Update) => boolean): Promise<Update> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Error(`Waited in vain. The link is ${JSON.stringify(this.state?.link)}`));
      }, PATIENCE_MS);
      const stop = this.listen((update) => {
        if (!wanted(update)) return;
        clearTimeout(timer);
        stop();
        resolve(update);
      });
    });
  }
}

/** An empty folder that is removed after the test. */
export function tempFolder(atEnd: AtEnd = onTestFinished): string {
  const folder = mkdtempSync(join(tmpdir(), "two-keys-"));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
