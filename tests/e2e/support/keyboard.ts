// Playing with no pointer.
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

const MOST_PRESSES = 80;

/** Reaches a control, or its test id, with Tab, or within a radio group the arrows. It must then show a focus ring. */
export async function tabTo(page: Page, target: string | Locator): Promise<void> {
  const control = typeof target === "string" ? page.getByTestId(target).first() : target;
  await control.and(page.locator(":not(:disabled, [aria-disabled=true])")).waitFor();
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const key = await control.evaluate(nextKey);
    if (!key)
      return expect(await control.evaluate(showsFocus), `a ring round ${control}`).toBe(true);
    await page.keyboard.press(key);
  }
  throw new Error(`The keyboard never reaches ${control}.`);
}

/** Reaches each control in turn, and presses Space on it. */
export async function keyPress(page: Page, ...targets: (string | Locator)[]): Promise<void> {
  for (const target of targets) {
    await tabTo(page, target);
    await page.keyboard.press("Space");
  }
}

/** Runs in the page: the key that brings the focus nearer, or null once it is there. */
function nextKey(control: Element): string | null {
  const focused = document.activeElement ?? document.body;
  if (focused === control) return null;
  const group = control.getAttribute("name");
  if (group && group === focused.getAttribute("name")) return "ArrowDown";
  const isBehind = focused.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_PRECEDING;
  return isBehind ? "Shift+Tab" : "Tab";
}

/** Runs in the page. An unseen input's ring is drawn by its parent. */
function showsFocus(control: Element): boolean {
  const drawn = control.matches(".covering") ? (control.parentElement ?? control) : control;
  return getComputedStyle(drawn).outlineStyle !== "none";
}
