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

/** For the host to be done opening its stations, as it is long before anybody can scan. */
const SETTLE_MS = 300;

export function device(data, env, [program, ...args] = [join(RELEASE, "two-keys-cli")]) {
  const child = launch(program, [...args, "pipe"], { ...ownDevice(data), ...env });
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

/** With `envs`, that of each device, the host has internet play on, and `isOpen` says when its table is ready. */
export function pipedJoins(envs, isOpen = is("waiting")) {
  const [host, guest] = [device(undefined, envs?.host), device(undefined, envs?.guest)];
  host.send({ type: "settings", internet: Boolean(envs) });
  return {
    joins: (count) =>
      repeat(count, async () => {
        for (const one of [guest, host]) await one.ask({ type: "close-table" }, is("idle"));
        const { code } = (await host.ask({ type: "host" }, isOpen)).link;
        await sleep(SETTLE_MS);
        return timed(() => guest.ask({ type: "join", code }, is("connected")));
      }),
  };
}

export async function pipedTable(host = device(), guest = device(), isOpen = is("waiting")) {
  const both = (wanted) => Promise.all([host.next(wanted), guest.next(wanted)]);
  const { code } = (await host.ask({ type: "host" }, isOpen)).link;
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
