// Watches the Morse lamp and the pads by brightness alone, as a player who sees no colour and hears nothing would.
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

/** For a Technician whose device has both modules, each showing its tape. */
export async function expectFlashesToShowWithoutColour(page: Page): Promise<void> {
  const lamp = page.getByRole("group", { name: /Morse Light$/ });
  const pads = page.getByRole("group", { name: /Say It Back$/ });
  const flashing = `${await pads.locator("li").textContent()} pad`;
  for (const [module, name] of [
    [lamp, "Lamp"],
    [pads, flashing],
  ] as const) {
    await module.getByRole("button", { name: "Tape" }).click();
    await module.evaluate(freezeLitThenDark);
    const frozen = page.locator(`[data-frozen] [aria-label^="${name}"]`);
    expect(
      (await brightness(frozen.first())) - (await brightness(frozen.last())),
      name,
    ).toBeGreaterThan(0.25);
    await page
      .locator("[data-frozen]")
      .evaluateAll((copies) => copies.forEach((copy) => copy.remove()));
  }
}

/** Runs in the page. A screenshot can take longer than a flash, so it is taken of a still copy of the module. */
async function freezeLitThenDark(module: Element): Promise<void> {
  for (const lit of [true, false]) {
    while (Boolean(module.querySelector(".lit")) !== lit)
      await new Promise((resolve) => setTimeout(resolve, 20));
    const copy = module.cloneNode(true) as Element;
    copy.toggleAttribute("data-frozen");
    module.parentElement?.append(copy);
  }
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
