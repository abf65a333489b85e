// One player's screen, whatever drives it.
import type { Page } from "playwright-core";
import { tabTo } from "../support/keyboard";

export interface Screen {
  /** Runs a function in the page. It can use nothing from outside itself, and its arguments and result are JSON. */
  evaluate<T, Args extends unknown[]>(run: (...args: Args) => T, ...args: Args): Promise<T>;
  /** Scrolls to the first match, and clicks it. */
  click(css: string): Promise<void>;
  /** Scrolls to the first match, and holds the pointer down on it. */
  pressDown(css: string): Promise<void>;
  pressUp(): Promise<void>;
}

export function screenOf(page: Page): Screen {
  return {
    evaluate: (run, ...args) => page.evaluate(`(${run})(...${JSON.stringify(args)})`),
    click: (css) => page.locator(css).first().click(),
    async pressDown(css) {
      await page.locator(css).first().hover();
      await page.mouse.down();
    },
    pressUp: () => page.mouse.up(),
  };
}

/** The same screen with no pointer. Each control is reached by keys, and must show its focus. */
export function keyboardOf(page: Page): Screen {
  async function reach(css: string) {
    const control = page.locator(css).first();
    if ((await control.getAttribute("role")) !== "tab") return tabTo(page, control);
    await tabTo(page, page.getByRole("tab", { selected: true }));
    for (let left = await page.getByRole("tab").count(); left > 0; left--) {
      if ((await control.getAttribute("aria-selected")) === "true") return;
      await page.keyboard.press("ArrowRight");
    }
  }
  return {
    ...screenOf(page),
    click: (css) => reach(css).then(() => page.keyboard.press("Space")),
    pressDown: (css) => reach(css).then(() => page.keyboard.down("Space")),
    pressUp: () => page.keyboard.up("Space"),
  };
}
