// A small internet of namespaces: a core with a relay, routers that translate addresses, and devices behind them.
import { type ChildProcess, execFileSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { TestContext } from "vitest";
import { FAULTS, Namespaces } from "./namespaces";
import { CLI, ROOT, tempFolder } from "./pipe";

export interface RouterOptions {
  /** A carrier's gives each flow a random port, so no hole can be punched. */
  nat: "home" | "carrier";
  /** Its clients cannot reach each other. */
  isolates?: boolean;
  blocksUdp?: boolean;
}

export const EXAMPLES = join(ROOT, "target/debug/examples");
const RELAY_ADDRESS = "203.0.113.1";

export class Internet extends Namespaces<string> {
  private readonly folder: string;
  private readonly routers: string[] = [];
  private readonly devices: string[] = [];
  private readonly isolating = new Set<string>();
  private relay: ChildProcess | undefined;

  constructor(test: TestContext) {
    super(test);
    this.folder = tempFolder(test.onTestFinished);
    this.add("core");
    this.run("core", `ip address add ${RELAY_ADDRESS}/32 dev lo`, FORWARD);
  }

  /** Without TLS, all that it carries can be read off the wire, and no link turns direct. */
  async startRelay({ tls = true } = {}): Promise<void> {
    const options = ["--address", RELAY_ADDRESS, ...(tls ? ["--tls", this.folder] : [])];
    this.relay = this.start("core", join(EXAMPLES, "local_relay"), ...options);
    const variables = (await firstWords(this.relay)).split(" ").map((pair) => pair.split("="));
    Object.assign(this.env, Object.fromEntries(variables));
  }

  async killRelay(): Promise<void> {
    if (this.relay?.kill("SIGKILL")) await once(this.relay, "close");
  }

  addRouter(name: string, { nat, isolates, blocksUdp }: RouterOptions): void {
    const number = this.routers.push(name);
    const [gateway, outside] = [1, 2].map((last) => `198.51.${100 + number}.${last}`);
    this.add(name);
    this.run(
      "core",
      `ip link add to${number} type veth peer name wan netns ${this.space(name)}`,
      `ip address add ${gateway}/24 dev to${number}; ip link set to${number} up`,
    );
    const rules = [
      "add table ip router",
      "add chain ip router out { type nat hook postrouting priority 100; }",
      `add rule ip router out oifname wan masquerade ${nat === "carrier" ? "fully-random" : ""}`,
      "add chain ip router in { type filter hook input priority 0; }",
      "add rule ip router in iifname wan drop",
      "add chain ip router through { type filter hook forward priority 0; }",
      "add counter ip router leaving",
      "add rule ip router through oifname wan counter name leaving",
      ...(blocksUdp ? ["add rule ip router through meta l4proto udp drop"] : []),
      ...(isolates ? ["add rule ip router through iifname lan oifname lan drop"] : []),
    ];
    this.run(
      name,
      `ip address add ${outside}/24 dev wan; ip link set wan up`,
      `ip route add default via ${gateway}`,
      `ip link add lan address 02:00:00:00:00:01 type bridge; ip address add 10.${number}.0.1/24 dev lan; ip link set lan up`,
      `nft '${rules.join("; ")}'`,
      FORWARD,
    );
    if (isolates) this.isolating.add(name);
  }

  /** Connects a device through an interface of this name, which becomes its way to the internet. */
  plug(device: string, router: string, port = "wlan0"): void {
    const { address, gateway } = this.place(device, router);
    this.run(
      router,
      `ip link add ${device} type veth peer name ${port} netns ${this.space(device)}`,
      `ip link set ${device} master lan up`,
      this.isolating.has(router) ? `bridge link set dev ${device} isolated on` : "",
    );
    this.run(
      device,
      `ip address add ${address}/24 dev ${port}; ip link set ${port} up`,
      `ip route replace default via ${gateway}`,
    );
  }

  /** The same through a line of 64 kbit/s each way, with a round trip of 800 ms. */
  async plugSlowly(device: string, router: string, port = "wlan0"): Promise<void> {
    const { address } = this.place(device, router);
    const program = join(this.folder, "slow-line");
    execFileSync("cc", ["-O2", "-o", program, join(FAULTS, "slow-line.c")]);
    await firstWords(this.start(router, program, device, port, "64000", "400"));
    this.run(
      router,
      `ip link set ${port} netns ${this.space(device)}`,
      `ip link set ${device} up; ip route add ${address}/32 dev ${device}`,
      "echo 1 > /proc/sys/net/ipv4/conf/lan/proxy_arp",
    );
    this.run(
      device,
      `ip address add ${address}/24 dev ${port}; ip link set ${port} up`,
      `ip route add default dev ${port}`,
    );
  }

  unplug(device: string, port = "wlan0"): void {
    this.run(device, `ip link delete ${port}`);
  }

  /** How many packets have gone from a router's network towards the internet. */
  packetsLeaving(router: string): number {
    return Number(
      /packets (\d+)/.exec(this.run(router, "nft list counter ip router leaving"))?.[1],
    );
  }

  /** A program that stands in for `two-keys-cli` on a device. */
  commandLineOn(device: string): string {
    const [path, { launcher = [], env }] = [join(this.folder, device), this.inside(device)];
    const variables = Object.entries(env ?? {}).map((pair) => pair.join("="));
    const words = [...launcher, "env", ...variables, CLI].map((word) => `'${word}'`);
    writeFileSync(path, `#!/bin/sh\nexec ${words.join(" ")} "$@"\n`, { mode: 0o755 });
    return path;
  }

  private place(device: string, router: string) {
    if (!this.devices.includes(device)) {
      this.devices.push(device);
      this.add(device);
    }
    const network = `10.${this.routers.indexOf(router) + 1}.0`;
    return { address: `${network}.${this.devices.indexOf(device) + 2}`, gateway: `${network}.1` };
  }
}

const FORWARD = "echo 1 > /proc/sys/net/ipv4/ip_forward";

async function firstWords({ stdout }: ChildProcess): Promise<string> {
  if (!stdout) throw new Error("The program has no output.");
  return String((await once(stdout, "data"))[0]).trim();
}
