// Two devices that can meet only at a relay: one is bound to IPv4's loopback, and the other to IPv6's.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { embeddedTable } from "./embedded.js";
import {
  PACE_MS,
  RELEASE,
  firstLine,
  launch,
  percentile,
  processorMs,
  residentMegabytes,
} from "./measure.js";

const BARE = join(RELEASE, "examples/bare_iroh");

export async function localRelay() {
  const child = launch(join(RELEASE, "examples/local_relay"), ["--port", "0"]);
  const url = (await firstLine(child)).split("=")[1];
  const on = (address) => ({ TWO_KEYS_RELAY: url, TWO_KEYS_BIND: address });
  return { child, url, apart: { host: on("127.0.0.1"), guest: on("::1") } };
}

/** The floor: iroh through the same relay and nothing else, timed by its own client. */
export async function bareIroh({ url }) {
  const id = await firstLine(launch(BARE, [url, "serve"]));
  const call = async (connects, echoes) =>
    JSON.parse(
      await firstLine(launch(BARE, [url, "call", id, connects, echoes, PACE_MS].map(String))),
    );
  return {
    joins: async (count) => (await call(count, 0)).joins,
    moves: async (count) => (await call(1, count)).moves,
  };
}

/** Bytes on the wire between both devices and the relay, headers included, in an hour with a move every `paceMs`. */
export async function bytesAnHour(relay, paceMs, moves) {
  const sent = () => Number(/lo:\s*(\d+)/.exec(readFileSync("/proc/self/net/dev", "utf8"))[1]);
  const table = await embeddedTable(undefined, undefined, relay.apart);
  const before = sent();
  await table.moves(moves, paceMs);
  return ((sent() - before) * 3_600_000) / (moves * paceMs);
}

/** What this many tables cost the relay, each sending a packet each way three times a second, as a busy one does. */
export async function crowd({ child, url }, tables, seconds) {
  const callers = launch(BARE, [url, "crowd", tables, 3 * seconds, 333].map(String));
  const lines = createInterface(callers.stdout)[Symbol.asyncIterator]();
  await lines.next();
  const before = processorMs(child.pid);
  await sleep(seconds * 1000);
  const percent = (processorMs(child.pid) - before) / (10 * seconds);
  const megabytes = residentMegabytes(child.pid);
  const { moves } = JSON.parse((await lines.next()).value);
  if (callers.exitCode === null) await once(callers, "exit");
  return { percent, megabytes, slowestMs: percentile(moves, 99) };
}
