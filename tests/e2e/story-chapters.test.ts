// Every chapter of every shipped story, in both roles, on a small phone.
// With STORY=<id>, only that story is walked, and its screens are saved as shots/<id>-<stage>-<role>-<pane>.png.
// GAMES=<folder> adds game files that are not built in.
import { resolve } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { device, shot } from "./support";
import { settle } from "./support/screens";

const SIZE = { width: 360, height: 740 };
const { STORY, GAMES } = process.env;

test("no clue or lock is cut off or scrolls sideways at 360 px", { timeout: 600_000 }, async () => {
  const { page, pipe } = await device({ size: SIZE, games: GAMES && resolve(GAMES) });
  await pipe.send({ type: "one-device", layout: "pass-and-play", partner: "Alex" });
  const library = await pipe.until((state) => state.library);
  const stories = library.filter(({ engine, id }) => engine === "story" && id === (STORY ?? id));
  expect(stories).not.toEqual([]);

  for (const { id, stageCount } of stories) {
    for (let stage = 1; stage <= stageCount; stage++) {
      await pipe.send({ type: "start", game: id, stage, role: "A" });
      for (const role of ["A", "B"]) {
        if (role === "B") await pipe.send({ type: "hand-over" });
        await pipe.send({ type: "ready" });
        await page.locator(`[data-stage="${stage}"][data-role=${role}] .pane.shows`).waitFor();
        await settle(page);
        expect.soft(await page.evaluate(faults), `${id}, stage ${stage}, ${role}`).toEqual([]);
        if (STORY) await savePanes(page, `${id}-${stage}-${role}`);
      }
    }
  }
});

/** Saves the clues and the lock, each on a screen as tall as it needs. */
async function savePanes(page: Page, name: string) {
  for (const pane of ["clues", "lock"]) {
    await page.getByTestId(`open-${pane}`).click();
    const hidden = await page
      .getByTestId(`pane-${pane}`)
      .evaluate((element) => element.scrollHeight - element.clientHeight);
    await page.setViewportSize({ ...SIZE, height: SIZE.height + hidden });
    await shot(page, `${name}-${pane}`);
    await page.setViewportSize(SIZE);
  }
}

/** Runs in the page. The closed panes are laid out too, so one look covers them all. */
function faults(): string[] {
  const found: string[] = [];
  const report = (element: Element, fault: string) =>
    found.push(`${fault}: ${element.textContent.trim().slice(0, 60)}`);

  const boxes = "body, .pane, .story-thing, .story-thing [data-scrolls-sideways], .story-thing td";
  for (const box of document.querySelectorAll(boxes)) {
    const excess = box.scrollWidth - box.clientWidth;
    if (excess > 1) report(box, `${excess} px too wide`);
  }
  for (const square of document.querySelectorAll("[role=gridcell] span")) {
    const words = square.textContent.trim().split(" ").length;
    if (square.getClientRects().length > words) report(square, "a word in a grid is broken");
  }
  for (const drawing of document.querySelectorAll(".story-drawing")) {
    const frame = drawing.getBoundingClientRect();
    for (const text of drawing.querySelectorAll("text")) {
      const { left, right, top, bottom, height } = text.getBoundingClientRect();
      // A line's box is taller than its letters.
      const above = Math.max(frame.top - top, bottom - frame.bottom) - height / 4;
      if (Math.max(frame.left - left, right - frame.right, above) > 1) {
        report(text, "text runs out of its drawing");
      }
    }
  }
  return found;
}
