// No key that was shown is lost to a kill or a full disk, through the command line's files or the window's store plugin.
import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import type { Command, State } from "../../ui/src/backend/generated/protocol";
import { IS_THOROUGH } from "./support/audit";
import { Pipe, tempFolder } from "./support/pipe";
import { FAULTS } from "./support/namespaces";
import { Window } from "./support/tauri";

interface Running {
  send(commands: Command[]): Promise<void>;
  state(): Promise<State>;
  /** Returns the last state that was shown. */
  kill(): Promise<State>;
}

async function inPipe(data: string): Promise<Running> {
  const pipe = new Pipe({ data });
  const state = () => pipe.until((state) => state);
  await state();
  return {
    state,
    send: async (commands) => commands.forEach((one) => pipe.write(one)),
    kill: () => pipe.kill().then(state),
  };
}

/** Takes the page's place on the shell's channel. */
async function inWindow(data: string): Promise<Running> {
  const window = await Window.open({ data });
  await window.texts("h1");
  await window.evaluate(async () => {
    const { invoke, transformCallback } = Reflect.get(globalThis, "__TAURI_INTERNALS__");
    let newest = -1;
    let shown: (value: unknown) => void;
    const first = new Promise((resolve) => (shown = resolve));
    const id = transformCallback(
      ({ message, index }: { message?: { type: string }; index: number }) => {
        if (message?.type === "state" && index > newest) {
          newest = index;
          Reflect.set(globalThis, "state", message);
          shown(message);
        }
      },
    );
    await invoke("subscribe", { channel: `__CHANNEL__:${id}` });
    await first;
  });
  const state = () => window.evaluate(() => Reflect.get(globalThis, "state") as State);
  const send = (commands: Command[]) => {
    const { invoke } = Reflect.get(globalThis, "__TAURI_INTERNALS__");
    void commands.reduce(
      (queue, command) => queue.then(() => invoke("send", { command })),
      Promise.resolve(),
    );
  };
  return {
    state,
    send: (commands) => window.evaluate(send, commands),
    kill: () => state().finally(() => window.kill()),
  };
}

const ADD_GAME: Command = {
  type: "add-game",
  file: "",
  base64: readFileSync(join(FAULTS, "first-wire.yaml"), "base64"),
};

/** Three keys with a new partner. */
const evening = (partner: string): Command[] => [
  { type: "one-device", partner },
  { type: "start", game: "first-wire", role: "A" },
  ...[1, 2, 3].flatMap((): Command[] => [
    { type: "ready" },
    { type: "act", action: { type: "cut", index: 1 } },
  ]),
];

const keysIn = ({ keys }: State) => keys.map((key) => `${key.partner} ${key.stage}`);

describe.each([
  { path: "the command line", open: inPipe, kills: IS_THOROUGH ? 200 : 40 },
  { path: "the window", open: inWindow, kills: IS_THOROUGH ? 8 : 4 },
])("$path", ({ open, kills }) => {
  test(`keeps every key through ${kills} kills`, { timeout: 400_000 }, async () => {
    const data = tempFolder();
    let shown: string[] = [];
    for (let kill = 0; kill < kills; kill++) {
      const app = await open(data);
      const state = await app.state();
      expect(state.notices).toEqual([]);
      const held = new Set(keysIn(state));
      expect(shown.filter((key) => !held.has(key))).toEqual([]);
      await app.send([
        ...(shown.length > 0 ? [] : [ADD_GAME]),
        ...["a", "b", "c"].flatMap((one) => evening(`${kill}${one}`)),
      ]);
      // On a busy machine, adding the game can outlast every one of the moments below.
      const countKeys = async () => keysIn(await app.state()).length;
      if (kill === 0) await expect.poll(countKeys, { timeout: 60_000 }).toBeGreaterThanOrEqual(3);
      // The moments are spread evenly over the writes, and the same on each run.
      await sleep((((kill + 1) * 0.618) % 1) * (open === inPipe ? 120 : 1500));
      shown = keysIn(await app.kill());
    }
    expect(shown.length).toBeGreaterThan(kills / 4);
  });

  test("shows a key as unsaved on a full disk, and saves it once there is room", async () => {
    const data = tempFolder();
    symlinkSync("/dev/full", join(data, "keyring.new.json"));
    const app = await open(data);
    await app.send([ADD_GAME, ...evening("Alex")]);
    await expect.poll(async () => keysIn(await app.state())).toHaveLength(3);
    const notices = async () => (await app.state()).notices;
    await expect.poll(notices).toMatchObject([
      {
        kind: "unsaved",
        message: expect.stringContaining("No space left on device. Free some space"),
      },
    ]);

    rmSync(join(data, "keyring.new.json"));
    await expect.poll(notices).toEqual([]);
    await app.kill();
    expect(keysIn(await (await open(data)).state())).toHaveLength(3);
  });
});
