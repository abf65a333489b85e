// One player's screen, whatever drives it.
import type { Page } from "playwright-core";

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
