// Makes and reads clues through the screens, by a code that the two have agreed. Each looks only at their own page.
import type { Page } from "playwright-core";
import { see, textOf } from "../support/frame";
import { keyPress, tabTo } from "../support/keyboard";

/** A dial clue for every tenth place, from 0. */
const SMALL_TO_LARGE = "flea bee mouse hen cat dog pig bear horse hippo whale".split(" ");

export async function dialClueFor(page: Page): Promise<string> {
  const mark = Number(/\d+/.exec(await textOf(page, "target")));
  return SMALL_TO_LARGE[Math.round(mark / 10)] ?? "";
}

export const placeOfClue = async (page: Page) =>
  10 * SMALL_TO_LARGE.indexOf(await textOf(page, "slip"));

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** How many of the options come before the target in the alphabet. */
async function rankOfTarget(page: Page): Promise<number> {
  const target = await page.getByTestId("target").locator("b").innerText();
  const others = (await textOf(page, "others")).replace("Not these: ", "").split(", ");
  return [target, ...others].sort().indexOf(target);
}

/** A sketch has a stroke for its target, and one for each option before it. */
async function makeClue(page: Page, isDial: boolean) {
  await see(page, "target");
  if (isDial) {
    await tabTo(page, "clue");
    await page.keyboard.type(`${await dialClueFor(page)}\n`);
    return;
  }
  await tabTo(page, "pad");
  for (let stroke = await rankOfTarget(page); stroke >= 0; stroke--)
    await press(page, "Space", "ArrowRight", "ArrowDown", "Enter", "ArrowUp");
  await keyPress(page, "seal");
}

async function guess(page: Page, isDial: boolean) {
  if (isDial) {
    await tabTo(page, "slider");
    const tenths = (await placeOfClue(page)) / 10;
    await press(page, "End", "Home", ...Array<string>(tenths).fill("PageUp"));
    return keyPress(page, "guess");
  }
  await see(page, "option-1");
  const options = await page.getByTestId(/^option-/).allInnerTexts();
  const drawn = options.toSorted()[(await page.getByTestId("stroke").count()) - 1] ?? "";
  await keyPress(page, `option-${options.indexOf(drawn) + 1}`);
}

/** Turns both keys and plays this many prompts without a miss, using no pointer. */
export async function playByKeyboard(pages: Page[], kind: "dial" | "sketch", prompts: number) {
  for (const page of pages) await keyPress(page, "ready");
  for (let number = 1; number <= prompts; number++) {
    await Promise.all(
      pages.map(async (page) => {
        await see(page, `prompt-${number}`);
        await makeClue(page, kind === "dial");
        await guess(page, kind === "dial");
        await page.getByTestId("remark").getByText("+1").waitFor();
        await keyPress(page, "next");
      }),
    );
  }
}

/** Draws one line with a real touch, through points given as shares of the napkin's side. */
export async function drawByTouch(
  page: Page,
  points: number[][],
  beforeLifting?: () => Promise<unknown>,
) {
  const { x, y, width } = (await page.getByTestId("pad").boundingBox()) ?? { x: 0, y: 0, width: 0 };
  const devtools = await page.context().newCDPSession(page);
  for (const [at, [across = 0, down = 0]] of points.entries())
    await devtools.send("Input.dispatchTouchEvent", {
      type: at === 0 ? "touchStart" : "touchMove",
      touchPoints: [{ x: x + across * width, y: y + down * width }],
    });
  await beforeLifting?.();
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await devtools.detach();
}

export async function touchDial(page: Page, place: number): Promise<void> {
  const { width = 0 } = (await page.getByTestId("dial").boundingBox()) ?? {};
  const angle = (Math.PI * place) / 100;
  const [x, y] = [0.5 - 0.4 * Math.cos(angle), 0.5 - 0.4 * Math.sin(angle)];
  await page.getByTestId("dial").tap({ position: { x: x * width, y: y * width } });
}
