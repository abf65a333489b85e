// Two players with no link. Nothing passes between their pages but what one reads out from a screen.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { see, tap, textOf } from "../support/frame";
import { phase, ready } from "../support/screens";

/** From home. With `choose` it ends in the library, and with `enter` at the field for a code. */
export async function sitWithNoLink(page: Page, partner: string, way: "choose" | "enter") {
  await tap(page, "no-link");
  await page.getByTestId("partner-input").fill(partner);
  await tap(page, `no-link-${way}`);
  await see(page, way === "choose" ? "no-link-note" : "deal-code-sheet");
}

export async function typeCode(page: Page, code: string): Promise<void> {
  await page.getByTestId("deal-code-input").fill(code);
  await tap(page, "deal-code-submit");
}

export const codeOn = async (page: Page) =>
  (await page.getByTestId("deal-code").last().innerText()).replace(/\s+/g, " ");

export async function areInStep(one: Page, other: Page): Promise<boolean> {
  const words = (page: Page, ...ids: string[]) => Promise.all(ids.map((id) => textOf(page, id)));
  const said = await words(one, "sign", "countersign");
  return said.join() === (await words(other, "countersign", "sign")).join();
}

export async function countToThree(one: Page, other: Page): Promise<void> {
  await expect.poll(() => areInStep(one, other)).toBe(true);
  await ready(one, other);
}

/** The first is at a briefing, and the second at the field for a code. */
export async function readCodeAndBegin(reader: Page, listener: Page): Promise<void> {
  await typeCode(listener, await codeOn(reader));
  await phase(listener, "briefing");
  await countToThree(reader, listener);
}

export async function tellWord(leader: Page, follower: Page): Promise<void> {
  const word = await textOf(leader, "result-word");
  await tap(follower, "enter-word");
  await follower.getByTestId("word-input").fill(word);
  await tap(follower, "word-submit");
  expect(await phase(follower, "debrief", "won", "lost")).toBe(
    await phase(leader, "debrief", "won", "lost"),
  );
}
