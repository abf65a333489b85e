// Wins a stage of every engine on two screens, whatever kind of device is behind each.
import type { Page } from "playwright-core";
import { see, tap } from "../support/frame";
import { phase } from "../support/screens";
import { addGame, begin, walkEast } from "../support/webApp";
import { defuseLevel } from "./defuse";
import { screenOf } from "./screen";
import { serveShift } from "./till";

const STAGES: Record<string, (A: Page, B: Page) => Promise<unknown>> = {
  "tick-tock-together": (A, B) => defuseLevel(screenOf(A), screenOf(B)),
  "short-maze": (A) => walkEast(A),
  "short-till": serveShift,
  async "three-locks"(_, B) {
    await tap(B, "open-lock");
    await B.getByTestId("answer").fill("Lanterns");
    await tap(B, "try");
  },
  async "short-sync"(...pages) {
    for (const number of [1, 2]) {
      for (const page of pages) await see(page, `prompt-${number}`);
      for (const id of ["option-1", "next"])
        for (const page of pages) await page.getByTestId(id).press("Enter");
    }
  },
};

export const ENGINES = Object.keys(STAGES).length;

/** Both are in the library, before and after. The guest has role A. */
export async function winEveryEngine(host: Page, guest: Page): Promise<void> {
  for (const [game, win] of Object.entries(STAGES)) {
    if (game !== "tick-tock-together") await addGame(host, game);
    await begin(game, guest, host);
    await win(guest, host);
    for (const page of [host, guest]) await see(page, "award");
    // An ending stays until each has read it.
    const isOver = (await phase(guest, "debrief", "won")) === "won";
    for (const page of isOver ? [host, guest] : [host]) await tap(page, "leave");
    for (const page of [host, guest]) await see(page, "library");
  }
}
