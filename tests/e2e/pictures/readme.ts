// Takes the README's pictures from real play. `scripts/pictures` runs it.
import { join } from "node:path";
import type { Page } from "playwright-core";
import { test } from "vitest";
import { device, ready, twoPhones } from "../support";
import { newPage } from "../support/browser";
import { tap } from "../support/frame";
import { ROOT } from "../support/pipe";
import { settle } from "../support/screens";

const PHONE = { width: 390, height: 760 };
const picture = (name: string) => join(ROOT, "docs/pictures", `${name}.png`);

/** Stands the pages' screens side by side, each in a phone's bezel. */
async function standTogether(name: string, pages: Page[]) {
  const screens = [];
  for (const page of pages) {
    await settle(page);
    screens.push((await page.screenshot({ animations: "disabled" })).toString("base64"));
  }
  const table = await newPage({ size: { width: 460 * pages.length, height: 820 } });
  await table.setContent(`
    <style>
      div { display: flex; gap: 32px; width: max-content }
      img { border: 8px solid #3a3129; border-radius: 26px }
    </style>
    <div>${screens.map((screen) => `<img src="data:image/png;base64,${screen}">`).join("")}</div>`);
  await table.locator("div").screenshot({ path: picture(name), omitBackground: true });
}

test("two seats in play", async () => {
  const table = await twoPhones({ size: PHONE });
  const { A, B } = await table.start("tick-tock-together", { seed: 3 });
  await ready(A, B);
  await standTogether("two-seats", [A, B]);
});

test("the library", async () => {
  const { page } = await device({ size: { width: 1120, height: 840 } });
  await tap(page, "one-device");
  await page.getByTestId("partner-input").fill("Alex");
  await tap(page, "pass-and-play");
  await page.getByTestId("library").waitFor();
  await page.mouse.move(0, 0);
  await settle(page);
  await page.screenshot({ path: picture("library"), animations: "disabled" });
});
