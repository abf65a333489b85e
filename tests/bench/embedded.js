// Two processes that each embed the app, as a window does, and time it from within, as the other contenders are timed.
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { PACE_MS, RELEASE, launch, ownDevice } from "./measure.js";
import { START, tillMoves } from "./till.js";

function seat() {
  const child = launch(join(RELEASE, "examples/timed_seat"), [], ownDevice());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return async (commands = [], paceMs = 100) => {
    child.stdin.write(`${JSON.stringify({ commands, paceMs })}\n`);
    return JSON.parse((await lines.next()).value);
  };
}

export async function embeddedTable() {
  const [host, guest] = [seat(), seat()];
  const { code } = (await host([{ type: "host" }])).state.link;
  await guest([{ type: "join", code }, START, { type: "ready" }]);
  await host([{ type: "ready" }]);
  await sleep(100);
  return {
    async moves(count, paceMs = PACE_MS) {
      const sent = await guest(tillMoves(count), paceMs);
      const seats = [sent, await host()];
      const shown = (at) => seats.map(({ shownAt }) => shownAt.find((time) => time > at));
      const times = sent.sentAt.map((at) => Math.max(...shown(at)) - at);
      if (times.some(Number.isNaN)) throw new Error("a move did not reach both views");
      return times;
    },
  };
}
