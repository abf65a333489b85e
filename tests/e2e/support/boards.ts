// What the tests of several engines' boards ask of a page.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { auditEverySize } from "./audit";
import { PHONE } from "./browser";
import { settle } from "./screens";

/** Audits a board, which must also fit the smallest phone with no scrolling at all. */
export async function auditToFit(page: Page, name: string): Promise<void> {
  await auditEverySize(page, name);
  const before = page.viewportSize() ?? PHONE;
  await page.setViewportSize({ width: 320, height: 568 });
  await settle(page);
  const hidden = await page
    .getByTestId("board")
    .evaluate((board) => board.scrollHeight - board.clientHeight);
  expect.soft(hidden, `pixels of ${name} below the screen`).toBeLessThanOrEqual(1);
  await page.setViewportSize(before);
}

/** Does something, and waits for a toast on each page. It watches from beforehand, because a toast passes. */
export async function toasted(pages: Page[], text: string, cause: () => Promise<unknown>) {
  const toasts = pages.map((page) => page.getByTestId("toast").getByText(text).waitFor());
  await Promise.all([...toasts, cause()]);
}
