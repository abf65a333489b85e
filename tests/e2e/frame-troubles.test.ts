// The screens for when something is wrong. Each says what to do next, and passes the audit at three sizes.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Pipe, auditEverySize, device, phase, ready, tempFolder } from "./support";
import { newPage } from "./support/browser";
import { GAMES, answer, expectText, see, tap } from "./support/frame";
import { enterName } from "./support/screens";

test("a damaged file is announced, and a key that cannot be written is marked", async () => {
  const data = tempFolder();
  writeFileSync(join(data, "progress.json"), "{ not a save");
  mkdirSync(join(data, "keyring.new.json"));
  const { page, pipe } = await device({ data, games: GAMES });
  await expectText(page, "notices").toContain("was damaged");
  await auditEverySize(page, "frame-notices");

  await tap(page, "dismiss", "one-device", "pass-and-play", "game-awkward", "start");
  await ready(page);
  await answer(pipe, "lantern");
  await expectText(page, "unsaved").toContain("Not saved yet");
  await expectText(page, "notices").toContain("Is a directory. Check the disk");
  await auditEverySize(page, "frame-unsaved");
  await tap(page, "leave", "open-keyring");
  await expectText(page, "unsaved").toContain("not saved yet");
  await auditEverySize(page, "frame-unsaved-keyring");
});

test("an app that cannot open its data says why", async () => {
  const { page } = await device({ name: null });
  const why = "Two Keys cannot use /home/sam/.local/share/app.twokeys.game: Permission denied.";
  await page.addInitScript((why) => {
    Reflect.get(window, "__TAURI_INTERNALS__").invoke = () => Promise.reject(why);
  }, why);
  await page.reload();
  await expectText(page, "cannot-start").toMatch(/Permission denied[^]*open Two Keys again/);
  await auditEverySize(page, "frame-cannot-start");
});

test("a browser waits for its partner, and one with a seat that is taken is turned away", async () => {
  const host = new Pipe();
  await host.send({ type: "invite-browser", both: true });
  const url = await host.until(({ link }) => link.invitations[0]?.urls[0]);
  const [first, late] = [await newPage(), await newPage()];
  await first.goto(url);
  await enterName(first, "Sam");
  await expectText(first, "waiting").toContain("your partner to scan");
  await auditEverySize(first, "frame-door-waiting");

  await late.goto(url);
  await expectText(late, "link-problem").toMatch(/full.*ask the host/);
  await auditEverySize(late, "frame-door-turned-away");
});

test("a browser whose host drops while a board is on its way carries on by itself", async () => {
  const host = new Pipe();
  await host.send({ type: "name", name: "Sam" });
  await host.send({ type: "invite-browser" });
  const guest = await newPage({
    expectedErrors: /WebSocket connection|net::ERR_|Failed to fetch|preload/,
  });
  let cutOff = (): void => undefined;
  const cut = new Promise<void>((resolve) => (cutOff = resolve));
  // A board's script is named after its engine's folder.
  await guest.route("**/assets/story-*.js", (route) => cut.then(() => route.abort()), { times: 1 });
  await guest.goto(await host.until(({ link }) => link.invitations[0]?.urls[0]));
  await enterName(guest, "Alex");
  await see(guest, "library");
  await host.send({ type: "start", game: "a-table-for-two" });
  await expectText(guest, "waiting").toContain("Unpacking");

  await host.stop();
  cutOff();
  await expectText(guest, "broken").toContain("Waiting for the host");
  await auditEverySize(guest, "frame-cut-short");

  const again = new Pipe({ data: host.data });
  await again.send({ type: "reconnect" });
  await phase(guest, "briefing");
  await again.send({ type: "ready" });
  await ready(guest);
  await expectText(guest, "board").toContain("cake");
});

test("a thousand keys come a cabinet at a time, and none is drawn at home", async () => {
  const { page, pipe } = await device();
  const numbers = (count: number) => Array.from({ length: count }, (_, index) => index);
  const record = <T>(count: number, prefix: string, make: (index: number) => T) =>
    Object.fromEntries(numbers(count).map((index) => [prefix + index, make(index)]));
  const pairs = numbers(20).map((partner) => ({
    players: ["me", `p${partner}`],
    games: record(10, `game-${partner}-`, (game) => ({
      title: `Game ${partner}.${game}`,
      keys: record(5, "s", (stage) => ({ name: `Key ${stage}`, grade: "gold", wonAt: partner })),
    })),
  }));
  const keyring = { names: record(20, "p", (index) => `Partner ${index}`), pairs };
  const text = JSON.stringify({ twoKeysKeyring: 1, player: { id: "me", name: "Sam" }, keyring });
  const home = await page.locator("main *").count();
  await pipe.send({ type: "import-keys", text });
  await page.reload();
  await see(page, "home");
  // Home gains only the first few partners.
  expect(await page.locator("main *").count()).toBeLessThan(home + 60);

  await tap(page, "open-keyring");
  await expectText(page, "keyring").toMatch(/1000 of \d+ keys/);
  const drawn = () => page.getByTestId("key-won").count();
  expect(await drawn()).toBe(120);
  await tap(page, "more-keys");
  await expect.poll(drawn).toBe(240);
  await tap(page, "won-with-Partner 19");
  await expect.poll(drawn).toBe(50);
});
