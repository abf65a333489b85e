// Two devices in network namespaces of their own, joined by one cable and by nothing else.
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { TestContext } from "vitest";
import { Pipe, type PipeOptions } from "./pipe";

export type Side = "host" | "guest";

export const FAULTS = join(import.meta.dirname, "faults");

let rooms = 0;

export class Room {
  private readonly name = `two-keys-${process.pid}-${rooms++}`;

  /** Each side gets these addresses on its end of the cable, `wifi`, and no default route. */
  constructor(
    private readonly test: TestContext,
    addresses: Record<Side, string[]> = { host: ["10.77.0.1/24"], guest: ["10.77.0.2/24"] },
  ) {
    for (const side of ["host", "guest"] as const) {
      const made = spawnSync("ip", ["netns", "add", this.space(side)]);
      test.skip(
        made.status !== 0,
        "Network namespaces are not allowed here. Run as root, with iproute2 and nftables.",
      );
      test.onTestFinished(() => void execFileSync("ip", ["netns", "delete", this.space(side)]));
    }
    this.run("host", `ip link add wifi type veth peer name wifi netns ${this.space("guest")}`);
    for (const side of ["host", "guest"] as const) {
      this.run(side, "ip link set lo up", "ip link set wifi up");
      for (const address of addresses[side]) this.addAddress(side, address);
    }
  }

  run(side: Side, ...commands: string[]): void {
    execFileSync("ip", ["netns", "exec", this.space(side), "sh", "-ec", commands.join("\n")]);
  }

  addAddress(side: Side, address: string): void {
    this.run(side, `ip address add ${address} dev wifi ${address.includes(":") ? "nodad" : ""}`);
  }

  /** Loses this share of the packets in each direction. */
  lose(percent: number): void {
    const chain = "{ type filter hook input priority 0; }";
    const chance = percent < 100 ? `numgen random mod 100 lt ${percent}` : "";
    const rules = `add table inet air; add chain inet air in ${chain}; add rule inet air in meta l4proto udp ${chance} drop`;
    for (const side of ["host", "guest"] as const) this.run(side, `nft 'flush ruleset; ${rules}'`);
  }

  /** For an app that uses every address it finds, all of them inside this room. */
  inside(side: Side, options: PipeOptions = {}): PipeOptions {
    return {
      ...options,
      games: FAULTS,
      launcher: ["ip", "netns", "exec", this.space(side)],
      env: { ...options.env, TWO_KEYS_BIND: "" },
      atEnd: this.test.onTestFinished,
    };
  }

  async device(side: Side, options: PipeOptions = {}): Promise<Pipe> {
    const pipe = new Pipe(this.inside(side, options));
    await pipe.send({ type: "name", name: side });
    return pipe;
  }

  /** Puts a time in the test's report. It is a figure for the docs, and never decides the test. */
  async time(what: string, work: () => Promise<unknown>): Promise<void> {
    const started = performance.now();
    await work();
    await this.test.annotate(`${what} in ${((performance.now() - started) / 1000).toFixed(2)} s`);
  }

  private space(side: Side): string {
    return `${this.name}-${side}`;
  }
}

export const connected = (...pipes: Pipe[]) =>
  Promise.all(pipes.map((pipe) => pipe.until(({ link }) => link.status === "connected")));

/** Opens a table, and has the guest scan its code. */
export async function scan(host: Pipe, guest: Pipe): Promise<void> {
  await host.send({ type: "host" });
  await guest.send({ type: "join", code: await host.until(({ link }) => link.code) });
}

export const seconds = (count: number) => sleep(count * 1000);
