// Second evenings, through the screens: the other partner hosts, a game was played in two places, a phone changes hands.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { auditEverySize, device, phase, ready, twoPhones } from "./support";
import { IS_THOROUGH } from "./support/audit";
import { type Device, restart, sitDown } from "./support/couple";
import { GAMES, answer, expectText, see, tap } from "./support/frame";

const STORY = "three-locks";

async function couple(alexsGames?: string): Promise<[Device, Device]> {
  const [sam, alex] = [
    await device({ games: GAMES }),
    await device({ name: "Alex", games: alexsGames }),
  ];
  await sitDown(sam, alex);
  await tap(sam.page, `game-${STORY}`, "start");
  await ready(sam.page, alex.page);
  return [sam, alex];
}

async function openLock(page: Page, word: string) {
  await tap(page, "open-lock");
  await page.getByTestId("answer").fill(word);
  await tap(page, "try");
  await phase(page, "debrief");
}

const remainingMs = ({ pipe }: Device) => pipe.state?.play?.clock.remainingMs;

test("a timed story is left in chapter 3, both restart, the other partner hosts, and nothing has moved", async () => {
  let [sam, alex] = await couple();
  for (const word of ["lantern", "harbour"]) {
    await openLock(sam.page, word);
    await ready(sam.page, alex.page);
  }
  for (const [{ page, pipe }, note] of [
    [sam, "Mine starts COM"],
    [alex, "Mine ends PASS"],
  ] as const) {
    await tap(page, "open-notes");
    await page.getByTestId("notepad").fill(note);
    await pipe.until(({ play }) => JSON.stringify(play?.scratch).includes(note));
  }
  await tap(alex.page, "pause");
  await phase(sam.page, "paused");
  const left = remainingMs(sam);
  expect(left).toBeLessThan(1_800_000);
  await tap(sam.page, "save-and-leave", "back", "confirm");

  [sam, alex] = [await restart(sam), await restart(alex)];
  await tap(alex.page, "host", "host-app");
  await tap(sam.page, "reconnect");
  await expectText(alex.page, `continue-${STORY}`).toContain("3 of 4");
  await tap(alex.page, `continue-${STORY}`);
  for (const { page } of [sam, alex]) await phase(page, "paused");
  expect([sam, alex].map(({ pipe }) => pipe.state?.link.seating)).toEqual(["guest", "host"]);
  expect([sam, alex].map(remainingMs)).toEqual([left, left]);
  await auditEverySize(sam.page, "frame-second-evening");

  await ready(sam.page, alex.page);
  for (const [{ page }, who, clue, note] of [
    [sam, "Sam · Reader", "starts with COM", "Mine starts COM"],
    [alex, "Alex · Listener", "ends with PASS", "Mine ends PASS"],
  ] as const) {
    await expectText(page, "who").toBe(who);
    await expect.poll(() => page.getByTestId("board").textContent()).toContain(clue);
    await expect.poll(() => page.getByTestId("notepad").inputValue()).toBe(note);
  }
  await openLock(alex.page, "compass");
});

test("a game that was played in two places asks which, keeps the other, and discards it when told to", async () => {
  const [sam, alex] = await couple(GAMES);
  await tap(sam.page, "pause", "save-and-leave", "back", "confirm");
  await tap(alex.page, "back", "host", "host-app");
  await tap(sam.page, "reconnect", `continue-${STORY}`);
  await ready(sam.page, alex.page);
  await openLock(sam.page, "lantern");
  await tap(sam.page, "leave", "back", "confirm");
  await expectText(alex.page, "partner-left").toContain("Sam has left");
  await auditEverySize(alex.page, "frame-partner-left");
  await tap(alex.page, "back");

  await sam.pipe.send({ type: "one-device", partner: "Alex" });
  const [earlier] = await sam.pipe.until(
    ({ library }) => library.find(({ id }) => id === STORY)?.saves,
  );
  await sam.pipe.send({ type: "continue", game: earlier?.id ?? "" });
  await sam.pipe.send({ type: "ready" });
  await sam.pipe.send({ type: "close-table" });

  for (const { page } of [sam, alex]) await tap(page, "reconnect");
  await tap(alex.page, `continue-${STORY}`);
  await see(alex.page, "played-apart");
  await auditEverySize(alex.page, "frame-played-apart");
  await alex.page
    .getByTestId("save")
    .filter({ hasText: "Chapter 2" })
    .getByTestId("continue-save")
    .click();
  await phase(sam.page, "debrief");

  await tap(sam.page, "leave", `game-${STORY}`, "role-B");
  await expectText(sam.page, "continue").toBe("Continue as Reader");
  await auditEverySize(sam.page, "frame-roles-kept");
  await tap(sam.page, "open-saves");
  await sam.page
    .getByTestId("save")
    .filter({ hasText: "Chapter 1" })
    .getByTestId("discard-save")
    .click();
  await tap(sam.page, "confirm");
  await expect
    .poll(() => sam.page.getByTestId("save").allInnerTexts())
    .toEqual([expect.stringContaining("Chapter 2")]);
});

test("home lists every partner, and a device can be handed to one of them", async () => {
  const { page, pipe } = await device({ games: GAMES });
  for (const partner of ["Jo", "Maximiliana-Wilhelmina", "Kim", "Alex"]) {
    await pipe.send({ type: "one-device", partner });
    await pipe.send({ type: "start", game: STORY });
    await pipe.send({ type: "ready" });
    await pipe.send({ type: "close-table" });
  }
  await expectText(page, "reconnect").toContain("Play with Alex");
  await auditEverySize(page, "frame-home-partners");
  await tap(page, "all-partners");
  await auditEverySize(page, "frame-partners");
  await tap(page, "partner-choice", `continue-${STORY}`);
  await see(page, "handover");
  expect(pipe.state?.link.partner).toBe("Jo");

  await pipe.send({ type: "close-table" });
  await tap(page, "open-settings", "settings-new-player");
  await auditEverySize(page, "frame-new-player");
  await page.getByTestId("become-partner").filter({ hasText: "Kim" }).click();
  await tap(page, "confirm");
  await expectText(page, "reconnect").toContain("Play with Sam");
  expect(pipe.state?.me.name).toBe("Kim");
});

test("somebody else's keyring is asked about, and the import can be undone", async () => {
  const [sam, kim] = [await device({ games: GAMES }), await device({ name: "Kim" })];
  await sam.pipe.send({ type: "one-device", partner: "Alex" });
  await sam.pipe.send({ type: "start", game: STORY });
  await sam.pipe.send({ type: "ready" });
  await answer(sam.pipe, "lantern");
  await sam.pipe.send({ type: "export-keys" });
  const before = kim.pipe.state?.me;

  await tap(kim.page, "open-settings", "open-move-keys");
  await kim.page.getByTestId("keys-text").fill(sam.pipe.state?.export?.text ?? "");
  await tap(kim.page, "import-keys");
  await see(kim.page, "confirm");
  await auditEverySize(kim.page, "frame-confirm-import");
  expect(kim.pipe.state?.me).toEqual(before);
  await tap(kim.page, "confirm");
  await see(kim.page, "key-won");

  await tap(kim.page, "back", "open-settings", "open-move-keys");
  await see(kim.page, "undo-import");
  if (IS_THOROUGH) await kim.page.getByTestId("toast").waitFor({ state: "hidden" });
  await auditEverySize(kim.page, "frame-undo-import");
  await tap(kim.page, "undo-import");
  await expect.poll(() => kim.pipe.state).toMatchObject({ me: before, keys: [], partners: [] });
});

test("on your own, nobody is waited for", async () => {
  const { page } = await device();
  await tap(page, "one-device", "alone");
  await see(page, "library");
  expect(await page.getByTestId("reconnecting").count()).toBe(0);
  await tap(page, "game-ticket-booth", "start", "ready");
  await phase(page, "playing");
  expect(await page.getByTestId("reconnecting").count()).toBe(0);
});

test("a laptop's table that is reopened shows the codes, and says whom each seat is kept for", async () => {
  const { host, first, second } = await twoPhones({
    expectedErrors: /WebSocket connection|net::ERR_/,
  });
  for (const page of [first, second]) await page.goto("about:blank");
  await host.stop();
  const { page } = await device({ data: host.data, name: "Laptop" });
  await tap(page, "reconnect");
  await expectText(page, "serving-seat-0").toContain("Kept for Sam");
  await expectText(page, "serving-seat-1").toContain("Kept for Alex");
  await auditEverySize(page, "frame-serving-reopened");
  await first.goto(await page.getByTestId("invitation-link").inputValue());
  await expectText(page, "serving-seat-0").toContain("Sam is seated");
});
