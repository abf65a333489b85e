// What it takes to start playing: for a new pair, for a pair who have played before, and with only a keyboard.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { auditEverySize, device, phase, ready } from "./support";
import { newPage } from "./support/browser";
import { fitCamera } from "./support/camera";
import { expectText, see, tap } from "./support/frame";
import { keyPress } from "./support/keyboard";
import { enterName } from "./support/screens";

/** Counts the presses that reach the page from now on. */
async function countTaps(page: Page): Promise<() => Promise<number>> {
  const counter = await page.evaluateHandle(() => {
    const counter = { taps: 0 };
    addEventListener("pointerdown", () => counter.taps++, true);
    return counter;
  });
  return () => counter.evaluate(({ taps }) => taps);
}

async function scan(host: Page, guest: Page) {
  const camera = await fitCamera(guest);
  await camera.show(await host.getByTestId("qr-code").screenshot());
  await tap(guest, "scan");
}

/** Starts the game that is offered, and checks that both are told the rule without having to scroll. */
async function playFirstGame(host: Page, guest: Page) {
  for (const page of [host, guest]) {
    await expectText(page, "first-game").toContain("A Table for Two");
  }
  await tap(host, "start-first-game");
  for (const page of [host, guest]) {
    await expectText(page, "house-rule").toMatch(/different things[^]*talk[^]*never show/);
    const rule = await page.getByTestId("house-rule").boundingBox();
    expect(rule && rule.y + rule.height).toBeLessThan(300);
  }
  await ready(host, guest);
}

test("two new apps play within five taps each, need no code the next time, and one scan elsewhere", async () => {
  const [sam, alex] = [await device({ name: null }), await device({ name: null })];
  const [host, guest] = [sam.page, alex.page];
  const [hostTaps, guestTaps] = [await countTaps(host), await countTaps(guest)];
  const taps = async () => [await hostTaps(), await guestTaps()];
  await enterName(host, "Sam");
  await enterName(guest, "Alex");
  await tap(host, "host", "host-app");
  await tap(guest, "join");
  await scan(host, guest);
  await playFirstGame(host, guest);
  expect(await taps()).toEqual([5, 4]);

  await sam.pipe.send({ type: "act", action: { type: "answer", text: "Philomena" } });
  await tap(host, "leave", "back", "confirm");
  await expectText(guest, "parted").toContain("closed the table");
  await auditEverySize(guest, "frame-parted");

  // The guest is the quicker to choose, and waits.
  await tap(guest, "back", "reconnect");
  await expectText(guest, "waiting").toContain("Play with Alex");
  await auditEverySize(guest, "frame-returning");
  await tap(host, "reconnect");
  await see(guest, "continue-a-table-for-two");
  expect(await guest.getByTestId("first-game").count()).toBe(0);

  // Somewhere else, both have other addresses.
  await tap(guest, "back", "confirm");
  const move = async ({ pipe }: typeof sam, address: string) => {
    await pipe.stop();
    return (await device({ data: pipe.data, name: null, env: { TWO_KEYS_BIND: address } })).page;
  };
  const [movedHost, movedGuest] = [await move(sam, "127.0.0.2"), await move(alex, "127.0.0.3")];
  await tap(movedHost, "reconnect");
  await expectText(movedHost, "returning-host").toContain("Play with Sam");
  await auditEverySize(movedHost, "frame-returning-host");
  await tap(movedGuest, "reconnect");
  await scan(movedHost, movedGuest);
  for (const page of [movedHost, movedGuest]) await see(page, "continue-a-table-for-two");
});

test("a new browser plays within two taps, and its host within five", async () => {
  const { page: host } = await device({ name: null });
  const hostTaps = await countTaps(host);
  await enterName(host, "Sam");
  await tap(host, "host", "host-browser");
  await see(host, "not-encrypted");
  const guest = await newPage();
  await guest.goto(await host.getByTestId("invitation-link").inputValue());
  const guestTaps = await countTaps(guest);
  await enterName(guest, "Alex");
  await playFirstGame(host, guest);
  expect([await hostTaps(), await guestTaps()]).toEqual([5, 2]);
});

test("a keyboard alone goes from first run to a key on the keyring, and never loses its place", async () => {
  const { page } = await device({ name: null, size: { width: 1280, height: 800 } });
  const taps = await countTaps(page);
  const { keyboard } = page;
  const arriveAt = (id: string) => page.locator(`[data-testid="${id}"]:focus-within`).waitFor();

  await arriveAt("name-screen");
  await keyPress(page, "name-input");
  await keyboard.type("Sam\n");
  await arriveAt("home");

  // Save goes away once it is pressed, and a closed sheet gives the focus back.
  await keyPress(page, "open-settings", "name-input");
  await keyboard.type("Samira");
  await keyPress(page, "name-submit");
  await page.getByTestId("name-submit").waitFor({ state: "detached" });
  await arriveAt("settings");
  await keyboard.press("Escape");
  await arriveAt("open-settings");

  await keyPress(page, "one-device", "pass-and-play");
  await arriveAt("library");
  await keyPress(page, "game-a-table-for-two");
  await arriveAt("game-sheet");
  await keyboard.press("Tab");
  await keyboard.press("ArrowDown");
  await keyPress(page, "start");
  await arriveAt("briefing");
  await expectText(page, "who").toBe("Samira · The Cook");
  await keyPress(page, "ready");
  await arriveAt("board");

  await keyboard.press("Escape");
  await arriveAt("paused");
  await keyboard.press("Escape");
  expect(await phase(page, "paused")).toBe("paused");
  await keyPress(page, "ready");
  await arriveAt("board");
  await keyPress(page, "hand-over");
  await arriveAt("handover");
  await keyPress(page, "ready", "answer");
  await keyboard.type("Philomena\n");
  await arriveAt("debrief");

  await keyPress(page, "leave", "open-keyring");
  await arriveAt("keyring");
  await expectText(page, "key-won").toContain("Larder Key");
  await keyboard.press("Escape");
  await arriveAt("library");
  expect(await taps()).toBe(0);
});
