// The bomb modules that both players have an end of, played on two phones.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { defuseLevel } from "./players/defuse";
import { found } from "./players/defuseReading";
import { keyboardOf, screenOf } from "./players/screen";
import { audit, auditEverySize, device, LONG, phase, ready, shot, twoPhones } from "./support";
import { IS_THOROUGH } from "./support/audit";
import { bothBoardsInLargeText } from "./support/largeText";

const GAME = "tick-tock-all-hands";
const NAMES = ["Boiler", "Scope", "Claw", "Sonar", "Scales", "Twin Locks"];

async function drainColour(...pages: Page[]) {
  for (const page of pages)
    await page.evaluate(() => document.documentElement.style.setProperty("filter", "grayscale(1)"));
}

async function expectNoStrike(page: Page) {
  expect(await page.getByRole("img", { name: /of \d strike/ }).getAttribute("aria-label")).toMatch(
    /^0 of/,
  );
}

test("the last box of All Hands is won by keyboard alone, in greyscale", LONG, async () => {
  const { A, B } = await (await twoPhones()).start(GAME, { seed: 3, stage: 5, role: "B" });
  await drainColour(A, B);
  await ready(A, B);
  await defuseLevel(keyboardOf(A), keyboardOf(B));
  await phase(B, "debrief", "won");
  await expectNoStrike(B);
  if (!process.env.SHOTS) return;
  await B.setViewportSize({ width: 1280, height: 2400 });
  await shot(B, "defuse-live-debrief");
});

test.runIf(IS_THOROUGH).each([
  ["A", "pointer", screenOf],
  ["B", "keyboard", keyboardOf],
] as const)("all of it is won with the first phone as %s, by %s", LONG, async (role, _, by) => {
  const { A, B } = await (await twoPhones()).start(GAME, { seed: role === "A" ? 1 : 2, role });
  await drainColour(A, B);
  for (const level of [1, 2, 3, 4, 5]) {
    await ready(A, B);
    await defuseLevel(by(A), by(B));
    for (const page of [A, B]) await phase(page, level < 5 ? "debrief" : "won");
    await expectNoStrike(B);
  }
});

test("each instrument is wholly in sight on the smallest phone, under its page", LONG, async () => {
  const { A, B } = await (await twoPhones()).start(GAME, { seed: 3, stage: 5 });
  await ready(A, B);
  expect(await B.getByRole("tab").allInnerTexts()).toEqual([...NAMES, "Wires", "Keypad"]);
  await B.getByRole("tab", { name: "Sonar" }).click();
  for (const name of ["A1", "D2"]) await B.getByRole("button", { name, exact: true }).click();
  await B.getByRole("button", { name: "Rule out" }).click();
  await B.getByRole("button", { name: "E4" }).click();
  await expect.poll(() => B.getByText(/pings left/).innerText()).toBe("2 pings left");
  await audit(A, "the device");

  await B.getByRole("tab", { name: "Scope" }).click();
  const trace = () => A.getByText(/^Trace: /).textContent();
  const before = await trace();
  const { x, y, width } = found(await B.locator(".knob").first().boundingBox(), "a knob");
  await B.mouse.move(x + width / 2, y + 4);
  await B.mouse.down();
  await B.mouse.move(x + width - 4, y + width / 2, { steps: 4 });
  await B.mouse.up();
  await expect.poll(trace, { message: "a knob follows a finger" }).not.toBe(before);

  for (const name of NAMES) {
    await B.setViewportSize({ width: 320, height: 568 });
    await B.getByRole("tab", { name }).click();
    const dock = found(await B.getByTestId("instruments").boundingBox(), "the panel");
    const page = found(await B.getByRole("article", { name }).boundingBox(), "the page");
    expect.soft(dock.y + dock.height, name).toBeLessThanOrEqual(568);
    expect.soft(page.height, name).toBeGreaterThan(100);
    if (IS_THOROUGH || process.env.SHOTS) await auditEverySize(B, `defuse-instrument-${name}`);
    else await audit(B, name);
    if (!process.env.SHOTS) continue;
    await A.getByRole("group", { name }).evaluate((plate) => plate.scrollIntoView());
    await shot(A, `defuse-module-${name}`);
  }
  await B.getByTestId("fold").click();
  expect(await B.getByRole("button", { name: "Turn together" }).count()).toBe(0);
  await B.getByRole("button", { name: "Show the panel" }).click();
  await B.getByRole("button", { name: "Turn together" }).waitFor();
});

test.runIf(IS_THOROUGH)(
  "both timers race by themselves once the boiler is overdue, as the host's does",
  LONG,
  async () => {
    const { A, B } = await (await twoPhones()).start(GAME, { seed: 3, stage: 5 });
    await ready(A, B);
    for (const page of [A, B]) await page.getByText("Racing ×3").waitFor({ timeout: 60_000 });
    expect(await A.getByTestId("pressure").innerText()).toMatch(/vent it/i);
    if (process.env.SHOTS) await shot(A, "defuse-racing");
    const secondsLeft = async () => {
      const [minutes = 0, seconds = 0] = (await B.getByRole("timer").innerText())
        .split(":")
        .map(Number);
      return minutes * 60 + seconds;
    };
    await expect.poll(secondsLeft, { timeout: 30_000 }).toBeLessThan(585);
    await B.getByRole("button", { name: "Valve 3" }).click();
    const foreseen = await secondsLeft();
    await B.getByText("Racing ×3").waitFor({ state: "hidden" });
    expect(Math.abs((await secondsLeft()) - foreseen)).toBeLessThan(10);
  },
);

test("the options deal every module that can be played here, and say what each needs", async () => {
  const table = await twoPhones();
  const { A, B } = await table.generate("defuse", { seed: 1 }, async (page) => {
    await page.getByText("Twin Locks needs both screens at once").waitFor();
  });
  await ready(A, B);
  await A.getByText(/^Manual 2-/).waitFor();

  const { page, pipe } = await device();
  await pipe.send({ type: "one-device", layout: "pass-and-play" });
  await page.getByTestId("setup-defuse").click();
  await page.getByTestId("mode-practice").check();
  await page.getByTestId("practice-sonar").waitFor();
  expect(await page.getByTestId("practice-twinLocks").count()).toBe(0);
  await page.getByTestId("mode-endless").check();
  await page.getByTestId("difficulty-3").check();
  await page.getByTestId("start-setup").click();
  expect(await pipe.until(({ play }) => play?.game)).toBe("tick-tock-endless-3-one-screen");
});

test.runIf(IS_THOROUGH)(
  "at 200% on the narrowest phone, both ends of every module fit",
  LONG,
  async () => {
    const { A: technician, B: expert } = await bothBoardsInLargeText(GAME, 5);
    await audit(technician, "the device in large text");
    for (const name of NAMES) {
      await expert.getByRole("tab", { name }).click();
      await audit(expert, `${name} in large text`);
    }
  },
);
