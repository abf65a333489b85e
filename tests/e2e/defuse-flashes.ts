// Watches the Morse lamp and the pads by brightness alone, as a player who sees no colour and hears nothing would.
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { MORSE_UNIT_MS } from "../../ui/src/games/defuse/device/flashing";

/** For a Technician whose device has both modules, each showing its tape. The page's timers are stepped by hand. */
export async function expectFlashesToShowWithoutColour(page: Page): Promise<void> {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 5000);

  const morse = page.getByRole("group", { name: /Morse Light$/ });
  const firstMark = (
    await morse.locator("li [role=img]").first().getAttribute("aria-label")
  )?.split(" ")[0];
  await morse.getByText("Tape").click();
  await page.clock.runFor(6.5 * MORSE_UNIT_MS);
  let seen = "";
  for (let unit = 0; unit < (firstMark === "dot" ? 3 : 5); unit++) {
    seen += (await brightness(morse.getByRole("button", { name: /^Lamp/ }))) > 0.5 ? "#" : "_";
    await page.clock.runFor(MORSE_UNIT_MS);
  }
  expect(seen).toBe(firstMark === "dot" ? "_#_" : "_###_");

  const pads = page.getByRole("group", { name: /Say It Back$/ });
  const flashing = pads.getByRole("button", {
    name: `${await pads.locator("li").textContent()} pad`,
  });
  await pads.getByText("Tape").click();
  const atRest = await brightness(flashing);
  await page.clock.runFor(1300);
  expect((await brightness(flashing)) - atRest).toBeGreaterThan(0.25);
  await page.clock.resume();
}

/** The mean grey of an element's screenshot, from 0 to 1. */
async function brightness(element: Locator): Promise<number> {
  const png = [...(await element.screenshot({ animations: "disabled" }))];
  return element.page().evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    if (!context) throw new Error("No canvas.");
    context.filter = "grayscale(1)";
    context.drawImage(image, 0, 0);
    const greys = context
      .getImageData(0, 0, image.width, image.height)
      .data.filter((_, at) => at % 4 === 0);
    return greys.reduce((sum, grey) => sum + grey, 0) / greys.length / 255;
  }, png);
}
