// The defuse games, played on two phones.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectFlashesToShowWithoutColour } from "./defuse-flashes";
import { defuseLevel } from "./defuse-player";
import { captured, follow, found, look, readPage } from "./defuse-reading";
import { screenOf } from "./screen";
import { audit, auditEverySize, phase, ready, twoPhones } from "./support";
import { ROOT } from "./support/pipe";

const strikes = (page: Page) =>
  page.getByRole("img", { name: /of \d strike/ }).getAttribute("aria-label");

test("Tick Tock Together is won from the two screens, with the roles swapped on the way", async () => {
  let { A, B } = await (await twoPhones()).start("tick-tock-together", { seed: 7 });
  for (const level of [1, 2, 3]) {
    await ready(A, B);
    await defuseLevel(screenOf(A), screenOf(B));
    for (const page of [A, B]) await phase(page, level < 3 ? "debrief" : "won");
    expect(await strikes(B)).toBe("0 of 3 strikes");
    if (level === 1) {
      await A.getByTestId("swap").click();
      [A, B] = [B, A];
    }
  }
});

test("Overtime is won muted and in greyscale, with every colour named in print", async () => {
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
    await defuseLevel(screenOf(A), screenOf(B));
    for (const page of [A, B]) await phase(page, level < 5 ? "debrief" : "won");
    expect(await strikes(B)).toMatch(/^0 of/);
  }
});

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
    await page.getByTestId("mode-custom").check();
    await auditEverySize(page, "defuse-setup");
    await page.getByTestId("mode-endless").check();
    await page.getByTestId("difficulty-5").check();
  });
  await ready(A, B);
  const code = found(
    /Manual (\S+)/.exec((await B.locator("article footer span").first().textContent()) ?? "")?.[1],
    "the code",
  );
  const keypad = await readPage(screenOf(B), "Keypad");
  await B.setViewportSize({ width: 320, height: 568 });
  for (const [number, tab] of (await B.getByRole("tab").all()).entries()) {
    await tab.click();
    await audit(B, `page ${number + 1}`);
  }
  await expectFlashesToShowWithoutColour(A);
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

  const holds = [
    [() => touch("touchStart"), () => touch("touchEnd")],
    [() => dome.focus().then(() => A.keyboard.down("Space")), () => A.keyboard.up("Space")],
    [() => A.getByText("Latch").click(), () => A.getByText("Let go", { exact: true }).click()],
  ] as const;
  for (const [before, [hold, letGo]] of holds.entries()) {
    await hold();
    await strip.waitFor();
    expect(await strikes(A)).toBe(`${before} of 3 strikes`);
    await letGo();
    await expect.poll(() => strikes(B)).toBe(`${before + 1} of 3 strikes`);
  }

  await phase(B, "lost");
  for (const page of [A, B]) {
    const debrief = page.getByTestId("defuse-debrief");
    const cited = captured(await debrief.locator("li p").allTextContents(), /^Rule \d: (.+)/);
    expect(cited).toEqual(Array(3).fill(rules.find((rule) => rule === cited[0])));
    expect(await debrief.getByRole("button", { name: / button$/ }).isDisabled()).toBe(true);
  }
  await auditEverySize(B, "defuse-debrief");
});

test("an author's own manual gets a tab for each heading, and its place survives a reload", async () => {
  const table = await twoPhones({ games: `${ROOT}/tests/fixtures/defuse` });
  const { A, B } = await table.start("prose-manual");
  await ready(A, B);
  await B.getByText("Notes found under the lid, for Alex").waitFor();
  expect(await B.getByRole("tab").allInnerTexts()).toEqual(["Wires", "Button", "Keys"]);
  await B.getByRole("tab", { name: "Keys" }).click();
  await A.getByTestId("pause").click();
  await phase(B, "paused");
  await B.reload();
  await ready(A, B);
  await B.getByText("skipping the one that is missing").waitFor();
});
