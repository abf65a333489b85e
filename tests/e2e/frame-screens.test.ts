// Visits every screen of the frame. Each passes the audit at three sizes, and comes back after a reload.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { Pipe, audit, auditEverySize, device, ready, shot } from "./support";
import { GAMES, answer, expectText, see, tap } from "./support/frame";

async function visit(page: Page, id: string, name = id) {
  await see(page, id);
  await page.reload();
  await see(page, id);
  await auditEverySize(page, `frame-${name}`);
}

test("first run, home and the ways to sit down", async () => {
  const { page, pipe } = await device({ name: null });
  await visit(page, "name-screen");
  await pipe.send({ type: "name", name: "Sam" });
  await visit(page, "home");
  await tap(page, "one-device");
  await visit(page, "one-device-sheet");
  await tap(page, "close-sheet", "join");
  await visit(page, "join-screen");
  await tap(page, "back", "host");
  await visit(page, "host-choice");
  await tap(page, "host-app");
  await visit(page, "short-code", "lobby");
  await tap(page, "open-hotspot-guide");
  await auditEverySize(page, "frame-hotspot");
  await tap(page, "close-sheet", "tab-browser");
  await visit(page, "not-encrypted", "lobby-browser");
  const address = page.getByTestId("invitation-link");
  expect(await address.isVisible()).toBe(false);
  await tap(page, "copy");
  await page.getByTestId("toast").getByText("Copied").waitFor();
  expect(await address.isVisible()).toBe(true);
  await auditEverySize(page, "frame-link-copied");
  await tap(page, "back", "host-both");
  await visit(page, "serving-seat-0", "serving");
});

test("a table of two, and a partner who drops out", async () => {
  const { page, pipe } = await device();
  await tap(page, "host", "host-app");
  const guest = new Pipe();
  await guest.send({ type: "name", name: "Alex" });
  guest.write({ type: "join", code: await pipe.until(({ link }) => link.shortCode) });
  await visit(page, "admit-prompt");
  await tap(page, "admit");
  await visit(page, "library");
  await tap(page, "open-filters");
  await visit(page, "filters");
  await tap(page, "kind-till", "difficulty-5", "close-sheet");
  await auditEverySize(page, "frame-nothing-fits");
  await tap(page, "clear-filters", "back");
  await auditEverySize(page, "frame-confirm");
  await tap(page, "close-sheet", "game-tick-tock-together");
  await visit(page, "game-sheet");
  await tap(page, "start", "ready");
  // The key is drawn turned before the app has heard of it.
  await pipe.until(({ play }) => play?.ready[play.role]);
  await visit(page, "briefing", "key-turned");
  await expectText(page, "ready").toContain("Waiting for Alex");
  await guest.send({ type: "ready" });
  await see(page, "board");
  await guest.kill();
  await visit(page, "paused", "partner-away");
  await tap(page, "link-help");
  await visit(page, "link-help-sheet");
});

test("a game from briefing to keyring, in a light theme", async () => {
  const { page, pipe } = await device({ games: GAMES });
  await tap(page, "one-device", "pass-and-play", "game-awkward", "start");
  await visit(page, "briefing");
  await ready(page);
  await tap(page, "hand-over");
  await visit(page, "handover");
  await ready(page);
  await answer(pipe, "lantern");
  await visit(page, "debrief");
  await ready(page);
  await answer(pipe, "wrong");
  await visit(page, "lost");
  await ready(page);
  await answer(pipe, "harbour");
  await visit(page, "won");
  await tap(page, "to-library", "open-keyring");
  await visit(page, "key-won", "keyring");
  await tap(page, "back", "open-settings");
  await visit(page, "settings");
  await tap(page, "settings-add-game");
  await visit(page, "add-game");
});

test("text at 200% fits the narrowest phone", async () => {
  const { page } = await device({ size: { width: 320, height: 568 } });
  await tap(page, "open-settings", "text-200");
  const steps = [
    [],
    ["close-sheet"],
    ["open-keyring"],
    ["back", "host"],
    ["host-app"],
    ["back", "back", "one-device"],
    ["pass-and-play"],
    ["game-tick-tock-together"],
    ["start"],
    ["ready", "pause"],
  ];
  for (const [index, taps] of steps.entries()) {
    await tap(page, ...taps);
    if (process.env.SHOTS) await shot(page, `frame-large-text-${index}`);
    await audit(page, `large text after ${taps.join(", ")}`);
  }
});
