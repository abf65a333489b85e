// Dealt mysteries, from the library's shelf to the summing-up.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { audit, auditEverySize, device, LONG, phase, ready, shot, twoPhones } from "./support";
import { IS_THOROUGH } from "./support/audit";
import { PHONE } from "./support/browser";
import { restart, sitDown } from "./support/couple";
import { tap } from "./support/frame";

const SETTINGS = ["manor", "club", "moon", "village"];

/** Takes all three hints, and picks what the last one puts in bold. */
async function solveByHints(A: Page, B: Page) {
  for (const page of [A, B]) await tap(page, "open-lock");
  for (const count of [1, 2, 3]) {
    for (const page of [A, B]) await tap(page, "ask-hint");
    for (const page of [A, B])
      await expect.poll(() => page.getByTestId("hint").count()).toBe(count);
  }
  const answers = await A.getByTestId("hint").last().locator("p:last-child strong").allInnerTexts();
  for (const page of [A, B]) {
    for (const answer of answers) {
      await page.getByRole("radio", { name: new RegExp(`^${answer}( Sam)?$`, "i") }).check();
    }
    await tap(page, "try");
  }
}

/** With SHOTS set, saves all of the clues at both phone widths, on a screen as tall as they need. */
async function look(page: Page, name: string) {
  for (const width of process.env.SHOTS ? [320, 390] : []) {
    await page.setViewportSize({ ...PHONE, width });
    const pane = page.getByTestId("pane-clues");
    const hidden = await pane.evaluate((element) => element.scrollHeight - element.clientHeight);
    await page.setViewportSize({ width, height: PHONE.height + hidden });
    await shot(page, `${name}-${width}`);
  }
  await page.setViewportSize({ ...PHONE, width: 320 });
  if (IS_THOROUGH || name.endsWith("A")) await audit(page, name);
}

async function win({ A, B }: { A: Page; B: Page }, name: string, stages: number) {
  for (let stage = 1; stage <= stages; stage++) {
    await ready(A, B);
    await look(A, `${name}-${stage}-A`);
    await look(B, `${name}-${stage}-B`);
    await solveByHints(A, B);
    for (const page of [A, B]) await phase(page, stage < stages ? "debrief" : "won");
  }
}

test("a case is chosen by its cover, and won", async () => {
  const table = await twoPhones();
  const seats = await table.generate("story", { seed: 1 }, async (page) => {
    await page.getByTestId("case-setting-club").check();
    await page.getByTestId("case-difficulty-5").check();
    expect(await page.getByTestId("case-length").innerText()).toContain("About 30 minutes");
    await page.getByTestId("case-difficulty-1").check();
    await auditEverySize(page, "mystery-setup");
  });
  await seats.B.getByRole("heading", { name: "Nights at the Blue Heron" }).first().waitFor();
  if (process.env.SHOTS) await shot(seats.B, "mystery-briefing");

  await win(seats, "mystery-easy", 3);
  expect(await seats.A.getByTestId("won").innerText()).toMatch(/Novice.s Key to the Heron/);
  expect(await seats.B.getByTestId("story-ending").innerText()).toContain("Sal");
  await auditEverySize(seats.A, "mystery-won");
});

test("a case is left at its accusation, both restart, and it is won with the other partner hosting", async () => {
  let [sam, alex] = [await device(), await device({ name: "Alex" })];
  await sitDown(sam, alex);
  // This seed's checks are in a table.
  const options = { setting: "village", difficulty: 1 };
  await sam.pipe.send({ type: "generate", engine: "story", options, seed: 1 });
  for (const chapter of ["1", "2"]) {
    await ready(sam.page, alex.page);
    await sam.page
      .getByRole("heading", { name: `Chapter ${chapter}` })
      .first()
      .waitFor();
    await solveByHints(sam.page, alex.page);
    for (const { page } of [sam, alex]) await phase(page, "debrief");
  }
  await ready(sam.page, alex.page);
  const clues = () =>
    Promise.all([sam, alex].map(({ page }) => page.getByTestId("pane-clues").innerText()));
  const before = await clues();
  for (const half of before) expect(half).toMatch(/It points only to/i);
  await tap(sam.page, "pause", "save-and-leave", "back", "confirm");

  [sam, alex] = [await restart(sam), await restart(alex)];
  await tap(alex.page, "host", "host-app");
  await tap(sam.page, "reconnect");
  await tap(alex.page, "continue-case-village-1");
  await ready(sam.page, alex.page);
  expect(await clues()).toEqual(before);
  await look(sam.page, "mystery-resumed-A");
  await look(alex.page, "mystery-resumed-B");
  await solveByHints(sam.page, alex.page);
  for (const { page } of [sam, alex]) await phase(page, "won");
  const endings = [sam, alex].map(({ page }) => page.getByTestId("story-ending").innerText());
  expect(await endings[0]).toBe(await endings[1]);
});

test.runIf(IS_THOROUGH || process.env.SHOTS).each(SETTINGS)(
  "every kind of chapter in the %s fits a small phone",
  LONG,
  async (setting) => {
    const table = await twoPhones();
    // Between them, these seeds have all three kinds of plea and all three ways to the motives.
    const seed = 1 + SETTINGS.indexOf(setting);
    const seats = await table.generate("story", { seed }, async (page) => {
      await page.getByTestId(`case-setting-${setting}`).check();
      await page.getByTestId("case-difficulty-5").check();
    });
    await win(seats, `mystery-${setting}`, 6);
  },
);
