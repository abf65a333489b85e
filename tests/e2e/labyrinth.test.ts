// A maze of each labyrinth game, won on two phones by pad, keys, swipes and taps.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { audit, auditEverySize, phase, ready, twoPhones } from "./support";
import { IS_THOROUGH } from "./support/audit";
import { auditToFit } from "./support/boards";
import { GAMES } from "./support/frame";
import { boardInLargeText } from "./support/largeText";

const WORDS = ["north", "east", "south", "west", "forward", "right", "back", "left"];
/** The side of the screen that a step's initial stands for, clockwise from the top. */
const wayOf = (initial: string) => WORDS.findIndex((word) => word.startsWith(initial)) % 4;

const pad = (page: Page, initial: string) =>
  page.getByTestId(`go-${WORDS.find((word) => word.startsWith(initial))}`).click();

const keys = (page: Page, initial: string) =>
  page.keyboard.press(`Arrow${["Up", "Right", "Down", "Left"][wayOf(initial)]}`);

async function swipe(page: Page, initial: string) {
  const angle = (wayOf(initial) * Math.PI) / 2;
  await page.mouse.move(195, 320);
  await page.mouse.down();
  await page.mouse.move(195 + Math.sin(angle) * 80, 320 - Math.cos(angle) * 80);
  await page.mouse.up();
}

async function tapPassage(page: Page, initial: string) {
  const chamber = page.getByTestId("chamber");
  const half = ((await chamber.boundingBox())?.width ?? 0) / 2;
  const angle = (wayOf(initial) * Math.PI) / 2;
  const [x, y] = [half * (1 + Math.sin(angle) * 0.7), half * (1 - Math.cos(angle) * 0.7)];
  await chamber.tap({ position: { x, y } });
}

/** Takes each step once the last has been answered. */
async function walk(page: Page, by: typeof pad, initials: string) {
  for (const initial of initials.replaceAll(" ", "")) {
    await by(page, initial);
    await page.locator("[data-testid=chamber][aria-busy=true]").waitFor({ state: "detached" });
  }
}

const said = (page: Page) => page.getByTestId("said").innerText();
const supply = (page: Page, name: RegExp) =>
  page.getByRole("img", { name }).getAttribute("aria-label");

test("Lantern Walk: the Explorer reports a fallen tree, and the debrief draws the detour", async () => {
  const { A, B } = await (await twoPhones()).start("lantern-walk");
  await ready(A, B);
  await A.getByText("Light 3 lanterns, then find the exit.").waitFor();
  const map = await B.getByTestId("map").innerHTML();

  await walk(A, pad, "n");
  expect(await said(A)).toBe("North: hedge. No way through.");
  await walk(A, pad, "ww");
  expect(await A.getByTestId("here").textContent()).toBe("bird bath");
  await walk(A, pad, "nnn eeeee");
  expect(await said(A)).toBe("East: fallen tree. Alex’s map does not show it.");
  expect(await supply(A, /lantern/)).toBe("1 of 3 lanterns lit");
  expect(await B.getByTestId("map").innerHTML()).toBe(map);

  await walk(A, pad, "w sss eeee nnn ssssss wwwwwwww");
  for (const page of [A, B]) {
    await phase(page, "debrief");
    await page.getByRole("img", { name: "The true map, with your route of 35 steps" }).waitFor();
  }
  expect(await B.getByTestId("award").innerText()).toContain("Sundial Key");
  await auditEverySize(B, "maze-debrief");
});

test("The Drowned Catacombs: three traps lose the Ossuary, and a retry wins it", async () => {
  const { A, B } = await (await twoPhones()).start("drowned-catacombs");
  await ready(A, B);
  await walk(A, keys, "wn");
  expect(await said(A)).toBe("A trap! You are back at the start.");
  expect([await supply(A, /trap/), await supply(A, /Oil/)]).toEqual([
    "1 of 3 traps sprung",
    "Oil for 88 steps",
  ]);
  await auditToFit(A, "maze-water");
  await walk(A, keys, "wn wn");
  await phase(B, "lost");
  await B.getByRole("heading", { name: "One trap too many" }).waitFor();
  expect(await B.getByTestId("route").count()).toBe(3);
  await auditEverySize(B, "maze-lost");

  await ready(A, B);
  await walk(A, keys, "eeeeeee nn wwww nnss wwwwww ssssss nnnn eeee ssss");
  await phase(A, "debrief");
  expect(await A.getByTestId("steps").innerText()).toBe("41");
});

test("The Mirror Maze: the Pinwheel is won with no compass", async () => {
  const { A, B } = await (await twoPhones()).start("mirror-maze");
  await ready(A, B);
  expect(await A.getByTestId("board").innerText()).not.toMatch(/north|east|south|west/i);
  await walk(A, swipe, "llfrf");
  await walk(A, swipe, "bflfrflfffrflfrfrfffffffbflfrflf");
  await phase(A, "debrief");
  expect(await A.getByTestId("award").innerText()).toContain("Pinwheel Key");

  await ready(A, B);
  await B.getByRole("heading", { name: "Mirrored left to right" }).waitFor();
  await B.getByRole("img", { name: "North is at the top, and West is on the right." }).waitFor();
  await auditEverySize(B, "maze-mirrored-map");
});

test("a tap on a passage steps into it, as far as the game's ending", async () => {
  const { A, B } = await (await twoPhones({ games: GAMES })).start("short-maze");
  await ready(A, B);
  await walk(A, tapPassage, "eeee");
  await phase(A, "won");
  await auditEverySize(A, "maze-won");
});

test.runIf(IS_THOROUGH)(
  "at 200% on the narrowest phone, the whole pad is in sight and the map fits",
  async () => {
    const explorer = await boardInLargeText("drowned-catacombs", 3, "A");
    await audit(explorer, "the chamber in large text");
    const south = await explorer.getByTestId("go-south").boundingBox();
    expect(south && south.y + south.height).toBeLessThanOrEqual(568);
    await audit(await boardInLargeText("mirror-maze", 4, "B"), "the map in large text");
  },
);
