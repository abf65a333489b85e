// What the frame's own tests share: a game to play, and short ways through the screens.
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { Pipe } from "./pipe";

export const GAMES = join(import.meta.dirname, "games");

/** Taps each control in turn, by test id. */
export async function tap(page: Page, ...ids: string[]): Promise<void> {
  for (const id of ids) await page.getByTestId(id).last().click();
}

export async function see(page: Page, id: string): Promise<void> {
  await page.getByTestId(id).first().waitFor();
}

export const textOf = (page: Page, id: string) => page.getByTestId(id).first().innerText();

/** Reads until the matcher passes, since an element can be there before its text is. */
export const expectText = (page: Page, id: string) => expect.poll(() => textOf(page, id));

/** Answers a lock of the game in GAMES, so that the frame's tests need nothing of a board. */
export const answer = (pipe: Pipe, text: string) =>
  pipe.send({ type: "act", action: { type: "answer", text } });
