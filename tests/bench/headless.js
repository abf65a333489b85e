// Two `two-keys-cli pipe` processes, timed from outside: a command's line going in to the states' lines coming out.
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import {
  PACE_MS,
  RELEASE,
  firstLine,
  launch,
  residentMegabytes,
  scratchFolder,
  timed,
} from "./measure.js";

export function device(data = scratchFolder()) {
  const child = launch(join(RELEASE, "two-keys-cli"), ["pipe"], {
    TWO_KEYS_DATA: data,
    TWO_KEYS_BIND: "127.0.0.1",
  });
  let waiting;
  createInterface(child.stdout).on("line", (line) => {
    const update = JSON.parse(line);
    if (update.type === "refused") throw new Error(line);
    if (update.type === "state") waiting?.(update);
  });
  return {
    child,
    send: (command) => child.stdin.write(`${JSON.stringify(command)}\n`),
    next: (wanted = () => true) =>
      new Promise((resolve) => (waiting = (state) => wanted(state) && resolve(state))),
  };
}

export async function measureOurs(joinCount, moveCount, wearMoves) {
  const [host, guest] = [device(), device()];
  await Promise.all([host.next(), guest.next()]);
  const both = (wanted) => Promise.all([host.next(wanted), guest.next(wanted)]);

  const joins = [];
  for (let round = 0; round < joinCount; round++) {
    for (const one of [guest, host]) {
      one.send({ type: "close-table" });
      await one.next(({ link }) => link.status === "idle");
    }
    host.send({ type: "host" });
    const { code } = (await host.next(({ link }) => link.code)).link;
    await sleep(PACE_MS);
    joins.push(
      await timed(
        () => (
          guest.send({ type: "join", code }),
          guest.next(({ link }) => link.status === "connected")
        ),
      ),
    );
  }

  guest.send({ type: "start", game: "ticket-booth", role: "A", seed: 1 });
  await both(({ play }) => play);
  for (const one of [host, guest]) one.send({ type: "ready" });
  await both(({ play }) => play.phase === "playing");
  let made = 0;
  const play = async (count, pace) => {
    const times = [];
    for (let move = 0; move < count; move++) {
      await sleep(pace);
      const action = { type: made++ % 2 ? "take" : "give", coin: 10 };
      times.push(await timed(() => (guest.send({ type: "act", action }), both())));
    }
    return times;
  };
  const moves = await play(moveCount, PACE_MS);
  const megabytes = residentMegabytes(host.child.pid);
  await play(wearMoves - moveCount, 1);
  const wornMoves = await play(moveCount, PACE_MS);
  for (const one of [host, guest]) one.child.kill();
  return { joins, moves, wornMoves, megabytes };
}

export async function measureBareQuinn(joinCount, moveCount) {
  const [program, folder] = [join(RELEASE, "examples/bare_quinn"), scratchFolder()];
  const server = launch(program, ["serve", folder]);
  const args = ["call", folder, await firstLine(server), joinCount, moveCount, PACE_MS];
  const times = JSON.parse(await firstLine(launch(program, args.map(String))));
  const megabytes = residentMegabytes(server.pid);
  server.kill();
  return { ...times, megabytes };
}
