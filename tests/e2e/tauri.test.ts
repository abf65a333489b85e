// The real app in two real windows: paired by the QR code on screen, played by what the screens show.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { defuseLevel } from "./players/defuse";
import { Pipe, tempFolder } from "./support";
import { APP, Window } from "./support/tauri";

const KEYS = ["Red Wire Key", "Big Button Key", "Heart Key"];

const id = (name: string) => `[data-testid="${name}"]`;
const inPhase = (window: Window, phase: string) => window.texts(`[data-phase="${phase}"] h1`);

async function newPlayer(name: string, left: number) {
  const window = await Window.open({ left });
  await window.type(id("name-input"), name);
  await window.click(id("name-submit"));
  return window;
}

async function keysOn(window: Window) {
  await window.click(id("open-keyring"));
  const hooks = await window.texts(id("key-won"));
  return hooks.map((hook) => KEYS.find((name) => hook.includes(name)));
}

test(
  "two windows pair by QR code, win all three levels, and keep their keys",
  { timeout: 400_000 },
  async () => {
    const [sam, alex] = [await newPlayer("Sam", 0), await newPlayer("Alex", 1200)];
    await sam.click(id("host"));
    await sam.click(id("host-app"));
    await sam.texts(id("qr-code"));
    const scan = async () =>
      execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", await sam.shot("window-lobby")]);
    const code = String(await vi.waitFor(scan, 10_000)).trim();
    expect(code).toMatch(/^twokeys:\/\//);

    await alex.click(id("join"));
    await alex.type(id("join-input"), code);
    await alex.click(id("join-submit"));
    await alex.click(id("game-tick-tock-together"));
    await alex.click(id("role-A"));
    await alex.click(id("start"));

    for (const [level, key] of KEYS.entries()) {
      for (const window of [sam, alex]) await window.click(id("ready"));
      for (const window of [sam, alex]) await inPhase(window, "playing");
      if (level === 1) await alex.reload();
      for (const window of [sam, alex]) await window.texts(`${id("board")} *`);
      await alex.shot(`window-technician-${level + 1}`);
      await sam.shot(`window-expert-${level + 1}`);
      await defuseLevel(alex, sam);
      for (const window of [sam, alex])
        expect((await window.texts(id("award"))).join()).toContain(key);
    }
    await inPhase(sam, "won");
    await sam.shot("window-ending");

    for (const window of [sam, alex]) await window.kill();
    for (const { data } of [sam, alex]) {
      const restarted = await Window.open({ data });
      expect(await keysOn(restarted)).toEqual(KEYS);
      await restarted.shot("window-keyring");
      await restarted.kill();
    }

    // The command line reads what the store plugin wrote.
    const { keys } = await new Pipe({ data: alex.data }).until((state) => state);
    expect(keys.map((key) => [key.name, key.partner]).sort()).toEqual(
      KEYS.map((name) => [name, "Sam"]).sort(),
    );

    // The plugin by itself would open a damaged file as an empty one.
    const keyring = join(sam.data, "keyring.json");
    writeFileSync(keyring, readFileSync(keyring).subarray(0, 100));
    const repaired = await Window.open({ data: sam.data });
    await expect.poll(async () => (await repaired.texts("body")).join()).toContain("was damaged");
    await repaired.click('[aria-label="Dismiss"]');
    expect(await keysOn(repaired)).toEqual(KEYS);
  },
);

test("the page may use neither the store nor events, and a second app on the same data says so", async () => {
  const window = await newPlayer("Sam", 0);
  const attempt = (command: string) => {
    const { invoke } = Reflect.get(globalThis, "__TAURI_INTERNALS__");
    return invoke(command, { path: "progress.json", event: "store://change" }).then(
      () => "allowed",
      String,
    );
  };
  for (const command of ["plugin:store|load", "plugin:event|listen"]) {
    expect(await window.evaluate(attempt, command)).toContain("not allowed");
  }

  const second = await Window.open({ data: window.data, left: 1200 });
  await expect.poll(async () => (await second.texts("body")).join()).toContain("already running");
});

test("a twokeys:// link opens the app and joins its table", async () => {
  const host = new Pipe();
  await host.send({ type: "host" });
  const window = await Window.open({ args: [await host.until(({ link }) => link.code)] });
  await window.type(id("name-input"), "Alex");
  await window.click(id("name-submit"));
  await host.until(({ link }) => link.partner === "Alex");
  expect(await window.texts(id("game-tick-tock-together"))).toHaveLength(1);
});

test("with no display, it says so and points to the command line", () => {
  const env = { PATH: process.env.PATH, TWO_KEYS_DATA: tempFolder(), TWO_KEYS_BIND: "127.0.0.1" };
  const { status, stderr } = spawnSync(APP, { env, encoding: "utf8", timeout: 20_000 });
  expect(status).toBe(1);
  expect(stderr).toMatch(/no display[^]*two-keys-cli serve/);
  expect(stderr).not.toContain("panicked");
});
