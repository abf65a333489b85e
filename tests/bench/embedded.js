// Two processes that each embed the app, as a window does, and time it from within, as the other contenders are timed.
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { PACE_MS, RELEASE, launch, ownDevice } from "./measure.js";
import { START, tillMoves } from "./till.js";

export function embeddedSeat(data) {
  const child = launch(join(RELEASE, "examples/timed_seat"), [], ownDevice(data));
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

export async function embeddedTable(hostsData, guestsData) {
  const [host, guest] = [embeddedSeat(hostsData), embeddedSeat(guestsData)];
  const { code } = (await host.give([{ type: "host" }])).state.link;
  await guest.give([{ type: "join", code }]);
  await sleep(1000);
  async function begin(start) {
    await guest.give([start, { type: "ready" }], 300);
    const { play } = (await host.give([{ type: "ready" }])).state;
    if (play?.game !== start.game || play.phase !== "playing") throw new Error("nothing began");
    await sleep(300);
  }
  await begin(START);
  return {
    hostsPid: host.pid,
    begin,
    async moves(count, paceMs = PACE_MS) {
      const sent = await guest.give(tillMoves(count), paceMs);
      const seats = [sent, await host.give()];
      const shown = (at) => seats.map(({ shownAt }) => shownAt.find((time) => time > at));
      const times = sent.sentAt.map((at) => Math.max(...shown(at)) - at);
      if (times.some(Number.isNaN)) throw new Error("a move did not reach both views");
      return times;
    },
  };
}
