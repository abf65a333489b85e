// Two devices in network namespaces of their own, joined by one cable and by nothing else.
import { setTimeout as sleep } from "node:timers/promises";
import type { TestContext } from "vitest";
import type { Play } from "../../../ui/src/backend/generated/protocol";
import { Namespaces } from "./namespaces";
import type { Pipe } from "./pipe";

export type Side = "host" | "guest";

export class Room extends Namespaces<Side> {
  /** Each side gets these addresses on its end of the cable, `wifi`, and no default route. */
  constructor(
    test: TestContext,
    addresses: Record<Side, string[]> = { host: ["10.77.0.1/24"], guest: ["10.77.0.2/24"] },
  ) {
    super(test);
    for (const side of ["host", "guest"] as const) this.add(side);
    this.run("host", `ip link add wifi type veth peer name wifi netns ${this.space("guest")}`);
    for (const side of ["host", "guest"] as const) {
      this.run(side, "ip link set wifi up");
      for (const address of addresses[side]) this.addAddress(side, address);
    }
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
}

export const connected = (...pipes: Pipe[]) =>
  Promise.all(pipes.map((pipe) => pipe.until(({ link }) => link.status === "connected")));

/** Opens a table, and has the guest scan its code. */
export async function scan(host: Pipe, guest: Pipe): Promise<void> {
  await host.send({ type: "host" });
  await guest.send({ type: "join", code: await host.until(({ link }) => link.code) });
}

export const seconds = (count: number) => sleep(count * 1000);

/** A move in `first-wire`, whose wire 1 is right and whose wire 2 is wrong. */
export const cut = (index: number) => ({ type: "act", action: { type: "cut", index } }) as const;
export const strikesOf = (play: Play) => (play.view as { strikes: number }).strikes;

export const inPhase = (pipe: Pipe, phase: Play["phase"]) =>
  pipe.until(({ play }) => (play?.phase === phase ? play : null));

export async function ready({ host, guest }: Record<Side, Pipe>): Promise<Play> {
  for (const pipe of [host, guest]) await pipe.send({ type: "ready" });
  return (await Promise.all([inPhase(host, "playing"), inPhase(guest, "playing")]))[0];
}
