// Steps through the frame's screens, as a player would take them.
import { join } from "node:path";
import type { Page } from "playwright-core";
import type { Phase } from "../../../ui/src/backend/generated/protocol";
import { ROOT } from "./pipe";

export async function enterName(page: Page, name: string): Promise<void> {
  await page.getByTestId("name-input").fill(name);
  await page.getByTestId("name-submit").click();
}

/** Waits until the page's seat is in one of these phases, and says which. */
export async function phase(page: Page, ...phases: Phase[]): Promise<Phase> {
  const seat = page.locator(phases.map((one) => `[data-phase="${one}"]:has(h1)`).join()).first();
  return (await seat.getAttribute("data-phase")) as Phase;
}

/** Turns each page's key, and waits for the boards. */
export async function ready(...pages: Page[]): Promise<void> {
  for (const page of pages) await page.getByTestId("ready").first().click();
  for (const page of pages) await phase(page, "playing");
}

/** Saves a screenshot as tests/e2e/shots/<name>.png. */
export async function shot(page: Page, name: string): Promise<void> {
  await settle(page);
  const path = join(ROOT, "tests/e2e/shots", `${name}.png`);
  await page.screenshot({ path, animations: "disabled" });
}

/** Waits for fonts, pictures and the animations that end. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const ending = document
      .getAnimations()
      .filter((animation) => Number(animation.effect?.getComputedTiming().endTime) < 3000);
    await Promise.allSettled([
      document.fonts.ready,
      ...[...document.images].map((image) => image.decode()),
      ...ending.map((animation) => animation.finished),
    ]);
  });
}
