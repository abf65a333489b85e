// The ways that two people share a table: two apps, two browsers, or one device.
import { expect, test } from "vitest";
import { Pipe, auditEverySize, device, phase, ready, twoPhones } from "./support";
import { newPage } from "./support/browser";
import { GAMES, answer, expectText, see, tap, textOf } from "./support/frame";
import { keyPress } from "./support/keyboard";
import { enterName } from "./support/screens";

const GAME = "tick-tock-together";

test("a mistyped code is explained, and the right one is admitted by its four digits", async () => {
  const [{ page: host }, { page: guest }] = [await device(), await device({ name: "Alex" })];
  await tap(host, "host", "host-app");
  await tap(guest, "join");
  const join = async (code: string) => {
    await guest.getByTestId("join-input").fill(code);
    await tap(guest, "join-submit");
  };
  await join("menu of the day");
  await expectText(guest, "problem").toMatch(/code/i);
  expect(await guest.getByTestId("join-input").inputValue()).toBe("menu of the day");

  await join((await textOf(host, "short-code")).toLowerCase());
  const digits = await textOf(guest, "digits");
  expect(digits).toMatch(/^\d{4}$/);
  await expectText(host, "digits").toBe(digits);
  await auditEverySize(guest, "frame-digits");
  await tap(host, "admit");
  await tap(guest, `game-${GAME}`, "start");
  await ready(host, guest);
  await expectText(host, "who").toBe("Sam · Expert");
});

test("a browser partner plays, waits out the host's restart, and sits down again after the table closes", async () => {
  const { page: host, pipe } = await device();
  await tap(host, "host", "host-browser");
  await see(host, "not-encrypted");
  // The host goes away twice, perhaps while the page is still fetching a font or a cover.
  const guest = await newPage({ expectedErrors: /WebSocket connection|net::ERR_/ });
  await guest.goto(await host.getByTestId("invitation-link").inputValue());
  await enterName(guest, "Alex");
  await tap(host, `game-${GAME}`, "start");
  await ready(host, guest);
  await guest.getByTestId("board").locator("h2").first().waitFor({ state: "attached" });

  await pipe.stop();
  await see(guest, "reconnecting");
  const { page: again } = await device({ data: pipe.data, name: null });
  await tap(again, "reconnect");
  await phase(guest, "paused");
  await ready(again, guest);

  await tap(again, "pause", "leave", "back", "confirm");
  await see(guest, "door");
  await expectText(guest, "link-problem").toMatch(/closed/i);

  await tap(guest, "retry-seat");
  await expectText(guest, "waiting").toContain("the host to open");
  await tap(again, "reconnect");
  await see(guest, `continue-${GAME}`);
});

test("a partner who comes back in a new browser is offered the pair's keys", async () => {
  const { page: host, pipe } = await device({ games: GAMES });
  const invite = async () => {
    await tap(host, "host", "host-browser");
    await see(host, "not-encrypted");
    const guest = await newPage();
    await guest.goto(await host.getByTestId("invitation-link").inputValue());
    await enterName(guest, "Alex");
    return guest;
  };
  const before = await invite();
  await tap(host, "game-awkward", "start");
  await ready(host, before);
  await answer(pipe, "lantern");
  await tap(host, "leave", "back", "confirm");

  const after = await invite();
  await see(host, "familiar");
  await auditEverySize(host, "frame-familiar");
  await tap(host, "familiar-yes");
  await tap(after, "open-keyring");
  await expectText(after, "key-won").toContain("with Sam");

  await tap(host, "back", "confirm", "open-settings", "forget", "confirm");
  await expect.poll(() => pipe.state).toMatchObject({ partners: [], keys: [] });
});

test("each phone sees the other's key turn, and keeps its seat through a reload", async () => {
  const table = await twoPhones({ motion: true });
  const { A, B } = await table.start(GAME, { seed: 7 });
  await tap(A, "ready");
  await expectText(B, "ready").toContain("Sam is ready");
  await expectText(A, "ready").toContain("Waiting for Alex");
  await tap(B, "ready", "pause");
  await phase(A, "paused");
  expect(await A.getByTestId("board").count()).toBe(0);

  await B.reload();
  await phase(B, "paused");
  await expectText(B, "who").toBe("Alex · Expert");
  await tap(B, "save-and-leave");
  await expectText(A, "toast").toBe("Alex went back to the library.");
  await see(B, "library");
  expect(await B.getByTestId("toast").count()).toBe(0);
  await tap(A, `continue-${GAME}`);
  await ready(A, B);
});

test("pass and play covers the screen and stops the clock, and wins a key for the pair", async () => {
  const { page, pipe } = await device({ games: GAMES });
  await tap(page, "one-device");
  await page.getByTestId("partner-input").fill("Alex");
  await tap(page, "pass-and-play", "game-awkward", "start");
  await ready(page);
  await expectText(page, "board").toContain("LAN");

  await tap(page, "hand-over");
  await expectText(page, "handover").toContain("Pass to Alex");
  expect(await page.locator("body").innerText()).not.toMatch(/LAN|TERN/);
  expect(pipe.state?.play?.clock.running).toBe(false);
  await ready(page);
  await expectText(page, "board").toContain("TERN");

  await answer(pipe, "lantern");
  await tap(page, "leave", "open-keyring");
  await expectText(page, "key-won").toMatch(/Gold\s+with Alex/);
});

test("side by side shows both halves, and one key opens both", async () => {
  const { page } = await device({ size: { width: 1280, height: 800 } });
  await tap(page, "one-device", "side-by-side", `game-${GAME}`, "start");
  await ready(page);
  await expect.poll(() => page.getByTestId("board").count()).toBe(2);
  const seats = await page.getByTestId("who").allInnerTexts();
  expect(seats).toEqual([expect.stringContaining("Technician"), expect.stringContaining("Expert")]);
  await auditEverySize(page, "frame-side-by-side");
  await tap(page, "pause");
  await expect.poll(() => page.getByTestId("paused").count()).toBe(2);
});

test("a game for one starts without a table, by keyboard alone", async () => {
  const { page } = await device();
  await keyPress(page, "one-device", "alone", "game-ticket-booth", "start", "ready", "pause");
  await phase(page, "paused");
  await expectText(page, "who").toBe("Sam · Both roles");
});

test("an ending stays for whoever is still reading it, and a game in progress goes for both", async () => {
  const { page, pipe } = await device({ games: GAMES });
  const partner = new Pipe();
  await partner.send({ type: "name", name: "Alex" });
  await pipe.send({ type: "host" });
  await partner.send({ type: "join", code: await pipe.until(({ link }) => link.code) });
  await partner.until(({ link }) => link.status === "connected");

  await partner.send({ type: "start", game: "awkward" });
  await phase(page, "briefing");
  await partner.send({ type: "leave" });
  await page.getByText("Alex went back to the library.").first().waitFor();
  await see(page, "library");

  await partner.send({ type: "start", game: "awkward" });
  for (const word of ["lantern", "harbour"]) {
    for (const one of [pipe, partner]) await one.send({ type: "ready" });
    await partner.until(({ play }) => play?.phase === "playing");
    await answer(partner, word);
    await pipe.until(({ play }) => play?.award);
  }
  await see(page, "swap");
  await partner.send({ type: "leave" });
  await page.getByTestId("swap").waitFor({ state: "detached" });
  await expectText(page, "won").toContain("Both words were found.");
  await tap(page, "to-library");
  await see(page, "library");
});
