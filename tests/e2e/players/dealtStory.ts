// Opens the locks of a dealt story through the screens, with the answers that its host has saved.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inflateRawSync } from "node:zlib";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { phase, ready, type Pipe } from "../support";
import { tap } from "../support/frame";

type Mechanism = { type: string; answers?: string[]; solution?: string[] };

async function locksOn(host: Pipe): Promise<Mechanism[]> {
  const read = (name: string) =>
    JSON.parse(readFileSync(join(host.data, `${name}.json`), "utf8")).data;
  const saved = () => read(`game-${read("table").game.content}`);
  await expect.poll(() => saved().outline.card.id).toBe(host.state?.play?.game);
  const { content } = JSON.parse(String(inflateRawSync(Buffer.from(saved().packed, "base64"))));
  return [...content.chapters, content.finale].map(({ lock }) => lock.mechanism);
}

async function enter(page: Page, { type, answers, solution }: Mechanism) {
  await tap(page, "open-lock");
  for (const [place, id] of (solution ?? answers ?? []).entries()) {
    if (type === "dial") await page.getByTestId("dial").nth(place).selectOption(id);
    else if (type !== "order") await page.getByTestId(`option-${id}`).check();
    const isLower = async () => {
      const rows = await page
        .getByTestId(/^item-/)
        .evaluateAll((all) => all.map((row) => row.dataset.testid));
      return rows.indexOf(`item-${id}`) > place;
    };
    while (type === "order" && (await isLower())) await page.getByTestId(`up-${id}`).press("Enter");
  }
  await page.getByTestId("try").press("Enter");
}

/** From its briefing to its ending. `look` is called in each stage. */
export async function solveDealtStory(
  host: Pipe,
  pages: Page[],
  look?: (stage: number) => Promise<unknown>,
) {
  const locks = await locksOn(host);
  for (const [at, lock] of locks.entries()) {
    await ready(...pages);
    await look?.(at + 1);
    for (const page of lock.type === "dial" ? pages.slice(0, 1) : pages) await enter(page, lock);
    for (const page of pages) await phase(page, at + 1 < locks.length ? "debrief" : "won");
  }
}
