// The Goose in the Waterworks: levers, water and the goose, on two phones.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { sitWithNoLink } from "./players/aloud";
import { BY_KEYS, BY_MOUSE, holdBack, play } from "./players/labyrinth";
import { audit, auditEverySize, device, LONG, phase, ready, shot, twoPhones } from "./support";
import { IS_THOROUGH } from "./support/audit";
import { auditToFit } from "./support/boards";
import { fingerOn } from "./support/finger";
import { expectText, see, tap } from "./support/frame";
import { keyPress } from "./support/keyboard";
import { boardInLargeText } from "./support/largeText";

const GAME = "goose-in-the-waterworks";
/** For each maze, the moves to a place worth a look, and then the rest. */
const ROUTES = [
  ["12n1nwwn2n", "e2eeew2ww2ww1ws1ss1ss2se1eeeee"],
  ["123nneen1neew2w", "ww3ww1w1ws2s3sss2se1eeee2eee"],
  ["1w1w2wwe12ee1enn", "n12nww2w2wnns2se2ee2enne1es1seenn"],
  ["12wwwweee1eee3een1nw2wn2nn", "nn2neew2www3ww2w1ws2ss1ssse2e2n1nee"],
] as const;

const inGreyscale = (page: Page) =>
  page.evaluate(() => void (document.documentElement.style.filter = "grayscale(1)"));
const isPulled = (page: Page, lever: string) =>
  page.getByTestId(`lever-${lever}`).getAttribute("data-pulled");

test.each(IS_THOROUGH ? (["A", "B"] as const) : (["B"] as const))(
  "it is won by keyboard alone and in greyscale, by a first phone in role %s",
  LONG,
  async (role) => {
    const first = IS_THOROUGH ? 0 : ROUTES.length - 1;
    const phones = await (
      await twoPhones()
    ).start(GAME, { role, stage: first ? first + 1 : undefined });
    const pages = [phones.A, phones.B];
    for (const page of pages) await inGreyscale(page);
    for (const [index, [opening, rest]] of [...ROUTES.entries()].slice(first)) {
      for (const page of pages) await keyPress(page, "ready");
      for (const page of pages) await phase(page, "playing");
      await play(phones, BY_KEYS, opening);
      for (const seat of process.env.SHOTS ? (["A", "B"] as const) : [])
        await shot(phones[seat], `levers-grey-${index + 1}-${seat}`);
      await play(phones, BY_KEYS, rest);
      const pulls = (opening + rest).replace(/\D/g, "").length;
      for (const page of pages) await expectText(page, "pulls").toBe(String(pulls));
      await phones.B.getByRole("heading", {
        name: "The way you went",
      }).waitFor();
    }
  },
);

test("water drains on both screens, and the goose walks on one", LONG, async () => {
  const phones = await (await twoPhones()).start(GAME, { stage: 4 });
  const { A, B } = phones;
  await ready(A, B);
  await play(phones, BY_MOUSE, "z2e3z");
  await expectText(B, "lever-sluice").toContain("II dry in 2");
  await expectText(A, "go-east").toContain("water, 1 deep");
  expect(await B.getByTestId("goose").getAttribute("data-at")).toBe("5,3");
  expect(await A.getByTestId("goose").count()).toBe(0);
  await auditToFit(A, "levers-chamber");
  await auditEverySize(B, "levers-map");
});

test.runIf(IS_THOROUGH)("three catches lose the maze, and the debrief says why", LONG, async () => {
  const phones = await (await twoPhones()).start(GAME, { stage: 4 });
  const { A, B } = phones;
  await ready(A, B);

  const isSafe = async () =>
    !(await A.getByText(/^The goose(!| had)/)
      .first()
      .isVisible());
  for (const [index, walk] of ["z2e3z3zeeennw2w", "2eeeennw2w", "2eeeennw2w"].entries()) {
    await play(phones, BY_MOUSE, walk);
    while ((await A.getByTestId("wait").isVisible()) && (await isSafe()))
      await play(phones, BY_MOUSE, "z");
    if (index > 0) continue;
    await expectText(A, "said").toBe("The goose! You flee all the way to the start.");
    if (process.env.SHOTS) await shot(A, "levers-caught");
  }
  await phase(B, "lost");
  await B.getByRole("heading", { name: "The goose had the last word" }).waitFor();
  await B.getByText("It caught you 3 times, where it is drawn.").waitFor();
  expect(await B.getByTestId("caught").count()).toBe(1);
  await audit(B, "the lost maze");
});

test("a double tap or a late lever does no harm, and a lever can be pushed", async () => {
  const { A, B } = await (await twoPhones()).start(GAME);
  await ready(A, B);
  const [finger, lever] = [await fingerOn(B), B.getByTestId("lever-ab")];
  const settled = () => lever.and(B.locator("[aria-busy=false]")).waitFor();
  await finger.doubleTap(lever);
  await settled();
  expect(await isPulled(B, "ab")).toBe("true");
  await expectText(A, "said").toBe("A lever clanks. North: open door. East: shut door.");

  await finger.flick(lever, { x: -60, y: 0 });
  await expect.poll(() => isPulled(B, "ab")).toBe("false");
  await expectText(A, "go-east").toContain("open door");

  // The step is on the wire when the lever shuts its door, and the lever is pressed again before it lands.
  const [releaseStep, releaseLever] = [await holdBack(A), await holdBack(B)];
  await A.getByTestId("go-east").click();
  for (let presses = 0; presses < 2; presses++) await lever.press("Enter");
  await releaseLever();
  await settled();
  await releaseStep();
  await expectText(A, "said").toBe("That door is shut.");
  expect(await isPulled(B, "ab")).toBe("true");
  await A.getByRole("img", { name: "Oil for 50 steps" }).waitFor();
});

test("endless mode offers levers, but not with no link", async () => {
  const { A, B } = await (
    await twoPhones()
  ).generate("labyrinth", { seed: 3 }, async (page) => {
    await page.getByTestId("maze-difficulty-5").check();
    await page.getByTestId("maze-levers-true").check();
    if (process.env.SHOTS) await shot(page, "levers-setup");
  });
  await ready(A, B);
  for (const id of ["goose", "lever-ab", "lever-cd", "lever-sluice"]) await see(B, id);
  if (process.env.SHOTS) await shot(B, "levers-endless");

  const { page } = await device();
  await sitWithNoLink(page, "Alex", "choose");
  await tap(page, "setup-labyrinth");
  await see(page, "maze-levers-need-link");
  expect(await page.getByTestId("maze-levers-true").count()).toBe(0);
});

test.runIf(IS_THOROUGH)("at 200% on the narrowest phone, both boards pass the audit", async () => {
  for (const role of ["A", "B"] as const)
    await audit(await boardInLargeText(GAME, 4, role), `role ${role} in large text`);
});

test.runIf(IS_THOROUGH)("the maker paints doors and a goose, with the proof running", async () => {
  const { page } = await device();
  await tap(page, "open-maker", "make-labyrinth", "part-1");
  async function paint(brush: string, row: number, column: number) {
    await tap(page, `brush-${brush}`);
    const side = ((await page.getByTestId("painter").boundingBox())?.width ?? 0) / 7;
    await page
      .getByTestId("painter")
      .tap({ position: { x: (column + 0.5) * side, y: (row + 0.5) * side } });
  }
  await paint("door-b", 4, 5);
  await paint("goose", 0, 3);
  await expectText(page, "problem").toContain("Give the goose a turning point");
  await paint("turn", 0, 4);
  await see(page, "maze-sound");
  await audit(page, "the painter");
});
