// The defuse games, played on two phones.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectFlashesToShowWithoutColour } from "./support/defuseFlashes";
import { defuseLevel } from "./players/defuse";
import { captured, follow, found, look, readPage } from "./players/defuseReading";
import { keyboardOf, screenOf, type Screen } from "./players/screen";
import { audit, auditEverySize, phase, ready, twoPhones, LONG } from "./support";
import { IS_THOROUGH } from "./support/audit";
import { atEverySize } from "./support/audit";
import { tap } from "./support/frame";
import { boardInLargeText } from "./support/largeText";
import { ROOT } from "./support/pipe";

const strikes = (page: Page) =>
  page.getByRole("img", { name: /of \d strike/ }).getAttribute("aria-label");

/** The first words of each note for a newcomer. */
async function advice(page: Page) {
  await page.getByRole("timer").waitFor();
  const notes = await page.getByTestId("advice").allInnerTexts();
  return notes.map((note) => note.trim().split(" ").slice(0, 4).join(" "));
}

test("Tick Tock Together teaches each player what is new to them, and is won with a swap on the way", async () => {
  let { A, B } = await (await twoPhones()).start("tick-tock-together", { seed: 7 });
  const taught = [];
  for (const level of [1, 2, 3]) {
    await ready(A, B);
    taught.push([await advice(A), await advice(B)]);
    await defuseLevel(screenOf(A), screenOf(B));
    for (const page of [A, B]) await phase(page, level < 3 ? "debrief" : "won");
    expect(await strikes(B)).toBe("0 of 3 strikes");
    if (level === 1) {
      await auditEverySize(A, "defuse-debrief");
      await A.getByTestId("swap").click();
      [A, B] = [B, A];
      for (const [role, page] of Object.entries({ A, B }))
        await page.locator(`[data-testid=seat][data-role=${role}]`).waitFor();
    }
  }
  expect(taught).toEqual([
    [["Say “wires” to Alex,"], ["Ask Sam what is"]],
    [["Say “wires” to Sam,", "Tell Sam its colour"], ["This box has 2"]],
    [["Read Sam the four"], []],
  ]);
  await auditEverySize(A, "defuse-won");
});

test(
  "Overtime is won muted and in greyscale with every tap felt, and its last box by keyboard alone",
  LONG,
  async () => {
    const { A, B } = await (await twoPhones()).start("tick-tock-overtime", { seed: 2 });
    for (const page of [A, B]) {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Emulation.setEmulatedVisionDeficiency", { type: "achromatopsia" });
      await page.evaluate(() => Reflect.deleteProperty(window, "AudioContext"));
    }
    for (const level of [1, 2, 3, 4, 5]) {
      await ready(A, B);
      await A.getByTestId("device").waitFor();
      const colours = await A.evaluate(coloursAndWhatIsPrinted);
      expect(colours.length).toBeGreaterThan(0);
      for (const [colour, printed] of colours) expect(printed).toContain(colour);
      if (level === 5) await auditEverySize(A, "defuse-device");
      const by = level < 5 ? feltScreenOf : keyboardOf;
      await defuseLevel(by(A), by(B));
      for (const page of [A, B]) await phase(page, level < 5 ? "debrief" : "won");
      expect(await strikes(B)).toMatch(/^0 of/);
    }
  },
);

/** A screen on which every click must be answered with a haptic tick. */
function feltScreenOf(page: Page): Screen {
  const screen = screenOf(page);
  async function click(css: string) {
    await page.evaluate(() => {
      Object.assign(window, { felt: false });
      navigator.vibrate = () => Reflect.set(window, "felt", true);
    });
    await screen.click(css);
    expect(await page.evaluate("felt"), `a tick from ${css}`).toBe(true);
  }
  return { ...screen, click };
}

/** Runs in the page: the colour of each wire, button and pad, and the text that can be seen with it. */
function coloursAndWhatIsPrinted() {
  return [...document.querySelectorAll<HTMLElement>("fieldset button[aria-label]")].flatMap(
    (button) => {
      const [, wire, colour, part] =
        /wire \d, (\w+)|(\w+) (button|pad)$/.exec(button.ariaLabel ?? "") ?? [];
      const around = part === "button" ? button.closest("fieldset") : button;
      return (wire ?? colour) ? [[wire ?? colour, around?.innerText.toLowerCase()]] : [];
    },
  );
}

test("an endless run shows a code that brings its manual back, its pages fit and its flashes show", async () => {
  const table = await twoPhones();
  const { A, B } = await table.generate("defuse", { seed: 1 }, async (page) => {
    for (const mode of ["custom", "practice", "endless"]) {
      await page.getByTestId(`mode-${mode}`).check();
      await auditEverySize(page, `defuse-setup-${mode}`);
      await atEverySize(page, async (width) => {
        const below = await page
          .getByTestId("start-setup")
          .evaluate((start) => start.getBoundingClientRect().bottom - innerHeight);
        expect(below, `Start is in sight at ${width} px`).toBeLessThanOrEqual(0);
      });
    }
    await page.getByTestId("difficulty-5").check();
    await page.getByTestId("live-false").check();
  });
  await ready(A, B);
  const code = found(
    /Manual (\S+)/.exec((await B.locator("article footer span").first().textContent()) ?? "")?.[1],
    "the code",
  );
  const keypad = await readPage(screenOf(B), "Keypad");
  for (const [number, tab] of (await B.getByRole("tab").all()).entries()) {
    await tab.click();
    await auditEverySize(B, `defuse-page-${number + 1}`);
  }
  await expectFlashesToShowWithoutColour(A);
  await A.getByRole("group", { name: /^Module 6/ }).scrollIntoViewIfNeeded();
  const plate = await A.getByRole("img", { name: /^Serial number/ })
    .locator("b")
    .innerText();
  expect(await A.getByTestId("crib").innerText(), "the casing stays in sight").toContain(plate);
  await A.getByTestId("pause").click();
  await A.getByTestId("leave").click();

  await table.generate("defuse", { seed: 2 }, async (page) => {
    await page.getByTestId("mode-practice").check();
    await page.getByTestId("practice-keypad").check();
    await page.getByTestId("manual-code").fill(code.slice(0, -1));
    await page.getByTestId("start-setup").click();
    await page.getByText("not a manual’s code").first().waitFor();
    await page.getByTestId("manual-code").fill(code.toLowerCase());
  });
  await ready(A, B);
  expect(await readPage(screenOf(B), "Keypad")).toEqual(keypad);
  await defuseLevel(screenOf(A), screenOf(B));
  await phase(B, "debrief");
});

test("the button is held by touch, keyboard and latch, and a loss shows both players its rule", async () => {
  const table = await twoPhones();
  const { A, B } = await table.generate("defuse", { seed: 1 }, async (page) => {
    await page.getByTestId("mode-practice").check();
    await page.getByTestId("practice-button").check();
  });
  await ready(A, B);
  const [dome, strip] = [A.getByRole("button", { name: / button$/ }), A.getByText(/^\w+ strip$/)];
  const rules = (await readPage(screenOf(B), "Button")).flatMap(({ rules }) => rules);
  const sight = found(await look(screenOf(A), "[data-testid=device] fieldset"), "the button");
  expect(follow(rules, sight)[0], "this seed's button, so that every hold is a strike").toBe("tap");

  const { x, y, width } = found(await dome.boundingBox(), "the dome");
  const devtools = await A.context().newCDPSession(A);
  const touch = (type: "touchStart" | "touchEnd" | "touchCancel") =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: type === "touchStart" ? [{ x: x + width / 2, y: y + width / 2 }] : [],
    });

  // A touch that the system takes away leaves the button latched, and a pause then lets it go for free.
  await touch("touchStart");
  await strip.waitFor();
  await touch("touchCancel");
  await A.getByTestId("pause").click();
  await ready(A, B);
  expect([await strip.count(), await strikes(A)]).toEqual([0, "0 of 3 strikes"]);

  const press = (name: string) => A.getByRole("button", { name }).click();
  const holds = [
    [() => touch("touchStart"), () => touch("touchEnd")],
    [() => dome.focus().then(() => A.keyboard.down("Space")), () => A.keyboard.up("Space")],
    [() => press("Latch"), () => press("Let go")],
  ] as const;
  for (const [before, [hold, letGo]] of holds.entries()) {
    await hold();
    await strip.waitFor();
    expect(await strikes(A)).toBe(`${before} of 3 strikes`);
    const news = before < 2 ? `Strike ${before + 1} of 3.` : "Not this time";
    await Promise.all([B.getByTestId("announcer").getByText(news).waitFor(), letGo()]);
    for (const page of [A, B])
      await expect.poll(() => strikes(page)).toBe(`${before + 1} of 3 strikes`);
  }

  await phase(B, "lost");
  for (const page of [A, B]) {
    const debrief = page.getByTestId("defuse-debrief");
    const cited = captured(await debrief.locator("li p").allTextContents(), /^Rule \d: (.+)/);
    expect(cited).toEqual(Array(3).fill(rules.find((rule) => rule === cited[0])));
    expect(await debrief.getByRole("button", { name: / button$/ }).isDisabled()).toBe(true);
  }
  await auditEverySize(B, "defuse-lost");
});

test("an author's own manual gets a tab for each heading, and its place survives a reload", async () => {
  const table = await twoPhones({ games: `${ROOT}/tests/fixtures/defuse` });
  const { A, B } = await table.start("prose-manual");
  await ready(A, B);
  await B.getByText("Notes found under the lid, for Alex").waitFor();
  expect(await B.getByRole("tab").allInnerTexts()).toEqual(["Wires", "Button", "Keys"]);
  await B.getByRole("tab", { name: "Keys" }).click();
  await B.getByTestId("pause").click();
  await phase(B, "paused");
  await B.reload();
  await ready(A, B);
  await B.getByText("skipping the one that is missing").waitFor();
});

test.runIf(IS_THOROUGH)(
  "at 200% on the narrowest phone, the device fits, the timer stays pinned and no tab breaks its name",
  async () => {
    await audit(await boardInLargeText("tick-tock-overtime", 5, "A"), "the device in large text");
    const expert = await boardInLargeText("tick-tock-overtime", 5, "B");
    const tab = expert.getByRole("tab", { name: "Passwords" });
    await tab.click();
    await audit(expert, "the manual in large text");
    const lines = await tab.evaluate((tab) => {
      const name = new Range();
      name.selectNodeContents(tab);
      return name.getClientRects().length;
    });
    expect(lines).toBe(1);
    await expert.locator("article footer").scrollIntoViewIfNeeded();
    expect(await expert.getByTestId("board").evaluate((board) => board.scrollTop)).toBe(0);
  },
);

test("unfinished runs on different terms can be told apart", async () => {
  const table = await twoPhones();
  for (const count of [2, 6]) {
    const { A, B } = await table.generate("defuse", {}, async (page) => {
      await page.getByTestId("mode-custom").check();
      await page.getByTestId(`count-${count}`).check();
    });
    await ready(A, B);
    await tap(A, "pause", "leave");
  }
  await tap(table.first, "earlier-runs");
  expect(await table.first.getByTestId(/^continue-/).allInnerTexts()).toEqual([
    expect.stringContaining("6 modules"),
    expect.stringContaining("2 modules"),
  ]);
  await auditEverySize(table.first, "defuse-unfinished-runs");
});
