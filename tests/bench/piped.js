// Two `two-keys-cli pipe` processes, timed from outside: a command's line going in to the states' lines coming out.
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import {
  PACE_MS,
  RELEASE,
  launch,
  ownDevice,
  repeat,
  residentMegabytes,
  timed,
} from "./measure.js";
import { START, tillMoves } from "./till.js";

export function device(data) {
  const child = launch(join(RELEASE, "two-keys-cli"), ["pipe"], ownDevice(data));
  let waiting;
  createInterface(child.stdout).on("line", (line) => {
    const update = JSON.parse(line);
    if (update.type === "refused") throw new Error(line);
    if (update.type === "state") waiting?.(update);
  });
  const send = (command) => child.stdin.write(`${JSON.stringify(command)}\n`);
  const next = (wanted = () => true) =>
    new Promise((resolve) => (waiting = (state) => wanted(state) && resolve(state)));
  return { child, send, next, ask: (command, wanted) => (send(command), next(wanted)) };
}

export function pipedJoins() {
  const [host, guest] = [device(), device()];
  return {
    joins: (count) =>
      repeat(count, async () => {
        for (const one of [guest, host]) await one.ask({ type: "close-table" }, is("idle"));
        const { code } = (await host.ask({ type: "host" }, is("waiting"))).link;
        await sleep(PACE_MS);
        return timed(() => guest.ask({ type: "join", code }, is("connected")));
      }),
  };
}

export async function pipedTable() {
  const [host, guest] = [device(), device()];
  const both = (wanted) => Promise.all([host.next(wanted), guest.next(wanted)]);
  const { code } = (await host.ask({ type: "host" }, is("waiting"))).link;
  await guest.ask({ type: "join", code }, is("connected"));
  guest.send(START);
  await both(({ play }) => play);
  for (const one of [host, guest]) one.send({ type: "ready" });
  await both(({ play }) => play.phase === "playing");
  return {
    moves(count) {
      const moves = tillMoves(count);
      return repeat(count, async (at) => {
        await sleep(PACE_MS);
        return timed(() => (guest.send(moves[at]), both()));
      });
    },
    megabytes: () => residentMegabytes(host.child.pid),
  };
}

export function is(status) {
  return ({ link }) => link.status === status;
}
