// Two processes that each embed the app, as a window does, and time it from within, as the other contenders are timed.
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { PACE_MS, RELEASE, launch, ownDevice } from "./measure.js";
import { START, tillMoves } from "./till.js";

export function embeddedSeat(data, env) {
  const child = launch(join(RELEASE, "examples/timed_seat"), [], { ...ownDevice(data), ...env });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    pid: child.pid,
    async give(commands = [], paceMs = 100) {
      child.stdin.write(`${JSON.stringify({ commands, paceMs })}\n`);
      const { value, done } = await lines.next();
      if (done) throw new Error("a command was refused");
      return JSON.parse(value);
    },
    stop: () => (child.stdin.end(), once(child, "exit")),
  };
}

/** With `apart`, the environment of each, they play over the internet. */
export async function embeddedTable(hostsData, guestsData, apart) {
  const [host, guest] = [
    embeddedSeat(hostsData, apart?.host),
    embeddedSeat(guestsData, apart?.guest),
  ];
  const opening = [{ type: "settings", internet: Boolean(apart) }, { type: "host" }];
  const { code } = (await host.give(opening)).state.link;
  await sleep(apart ? 4000 : 0);
  await guest.give([{ type: "join", code }]);
  await sleep(1000);
  async function begin(start) {
    await guest.give([start, { type: "ready" }], 300);
    const { play, link } = (await host.give([{ type: "ready" }])).state;
    if (link.route !== (apart ? "relay" : "local")) throw new Error(`the route is ${link.route}`);
    if (play?.game !== start.game || play.phase !== "playing") throw new Error("nothing began");
    await sleep(300);
  }
  await begin(START);
  return {
    hostsPid: host.pid,
    begin,
    async moves(count, paceMs = PACE_MS) {
      const sent = await guest.give(tillMoves(count), paceMs);
      // The host may show the last move after the guest has.
      await sleep(50);
      const seats = [sent, await host.give()];
      const shown = (at) => seats.map(({ shownAt }) => shownAt.find((time) => time > at));
      const times = sent.sentAt.map((at) => Math.max(...shown(at)) - at);
      if (times.some(Number.isNaN)) throw new Error("a move did not reach both views");
      return times;
    },
  };
}
