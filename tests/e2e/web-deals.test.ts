// A seed deals the same in WebAssembly as natively.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Command, State, Update } from "../../ui/src/backend/generated/protocol";
import { LONG, Pipe } from "./support";
import { IS_THOROUGH } from "./support/audit";
import { ROOT } from "./support/pipe";

const SEEDS = [7, 2 ** 40 + 1, ...Array(IS_THOROUGH ? 18 : 0).keys()];
const MODULE = join(ROOT, "target/wasm/bound/two_keys_wasm");

/** The web app's device with no page round it. Time stands still. */
async function wasmDevice() {
  const { initSync, Driver } = await import(`${MODULE}.js`);
  initSync({ module: readFileSync(`${MODULE}_bg.wasm`) });
  const driver = new Driver(
    JSON.stringify({ files: {}, relays: "http://127.0.0.1:9", site: "" }),
    0,
    0,
  );
  const device = {
    state: undefined as State | undefined,
    async send(command: Command) {
      driver.command(JSON.stringify(command));
      for (let json; (json = driver.poll_task());) {
        const { show, write } = JSON.parse(json) as { show?: Update; write?: unknown };
        if (write) driver.written(undefined, false);
        if (show?.type === "state") device.state = show;
        if (show?.type === "refused") throw new Error(show.message);
      }
    },
  };
  return device;
}

async function everyOpening(native: Pipe) {
  const games = await native.until(({ library }) => library.length > 0 && library);
  return [
    ...(games || []).flatMap(({ id, stageCount }) =>
      Array.from({ length: stageCount }, (_, at) => ({ type: "start", game: id, stage: at + 1 })),
    ),
    ...["story", "defuse", "labyrinth"].flatMap((engine) =>
      [1, 2, 3, 4, 5].map((difficulty) => ({ type: "generate", engine, options: { difficulty } })),
    ),
  ];
}

test("every stage of every game, and every endless game", LONG, async () => {
  const [native, wasm] = [new Pipe(), await wasmDevice()];
  const both = (command: Command) => Promise.all([native.send(command), wasm.send(command)]);
  await both({ type: "one-device", layout: "side-by-side", partner: "Alex" });
  const openings = await everyOpening(native);

  const engines = new Set<string | undefined>();
  for (const opening of openings) {
    for (const seed of SEEDS) {
      await both({ ...opening, role: "A", seed } as Command);
      for (const seat of [0, 1])
        if (wasm.state?.play?.phase !== "playing") await both({ type: "ready", seat });
      const [theirs, ours] = [native, wasm].map(({ state }) => [
        state?.play?.view,
        state?.secondPlay?.view,
      ]);
      expect(ours?.[0]).toBeTruthy();
      expect(ours, JSON.stringify({ opening, seed })).toEqual(theirs);
      engines.add(wasm.state?.play?.engine);
      await both({ type: "leave" });
    }
  }
  expect(engines.size).toBe(5);
});

test("it takes the native app's deal code for each of them, whose seal covers the whole deal", async () => {
  const [native, wasm] = [new Pipe(), await wasmDevice()];
  await native.send({ type: "unlinked" });
  for (const opening of await everyOpening(native)) {
    const card = native.state?.library.find(({ id }) => "game" in opening && id === opening.game);
    if (card?.needsLink) continue;
    await native.send(opening as Command);
    await wasm.send({ type: "join", code: native.state?.play?.dealCode ?? "" });
    expect(wasm.state?.play?.unlinked?.sign).toBe(native.state?.play?.unlinked?.countersign);
  }
});
