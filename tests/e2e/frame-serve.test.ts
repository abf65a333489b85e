// Two phones win a game of each engine against `serve`, on a page that is not a secure context.
// The file runs itself again inside a network namespace, where the table has an address of its own.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { defuseLevel } from "./players/defuse";
import { screenOf } from "./players/screen";
import { phase, ready } from "./support";
import { IS_THOROUGH } from "./support/audit";
import { GAMES, see, tap } from "./support/frame";
import { TABLE_ADDRESS, canMakeNamespace, runInNamespace, serve } from "./support/serve";
import { seatPhones } from "./support/twoPhones";
import { serveShift } from "./players/till";

/** Plays a game from its first board to its end, calling `reload` along the way. */
type Player = (A: Page, B: Page, reload: (page: Page) => Promise<void>) => Promise<unknown>;

const PLAYERS: Record<string, Player> = {
  async "tick-tock-together"(A, B, reload) {
    for (const level of [1, 2, 3]) {
      if (level > 1) await ready(A, B);
      if (level === 2) await reload(A);
      await defuseLevel(screenOf(A), screenOf(B));
      await phase(A, "debrief", "won");
    }
  },
  async awkward(A, B, reload) {
    const answer = async (page: Page, word: string) => {
      await tap(page, "open-lock");
      await page.getByTestId("answer").fill(word);
      await tap(page, "try");
    };
    await answer(A, "lantern");
    await ready(A, B);
    await reload(B);
    await answer(B, "harbour");
  },
  async "short-maze"(A, _, reload) {
    for (const step of [1, 2, 3, 4]) {
      if (step === 3) await reload(A);
      await A.getByTestId("go-east").tap();
      await A.locator("[data-testid=chamber][aria-busy=true]").waitFor({ state: "detached" });
    }
  },
  async "short-sync"(A, B, reload) {
    for (const prompt of [1, 2]) {
      for (const page of [A, B]) await see(page, `prompt-${prompt}`);
      if (prompt === 2) await reload(B);
      for (const id of ["option-1", "next"]) for (const page of [A, B]) await tap(page, id);
    }
  },
  async "short-till"(A, B, reload) {
    await A.getByTestId("give-20").tap();
    await see(A, "take-20");
    await reload(A);
    await A.getByTestId("take-20").tap();
    await A.getByTestId("take-20").waitFor({ state: "detached" });
    await serveShift(A, B);
  },
};

/** `scripts/test looks` plays them all. */
const PLAYED = Object.entries(PLAYERS).filter(([game]) => IS_THOROUGH || game === "awkward");

if (TABLE_ADDRESS) {
  const address = TABLE_ADDRESS;
  test.each(PLAYED)("%s is won, with a reload", async (game, play) => {
    const table = await seatPhones(await serve(GAMES, address));
    const { A, B } = await table.start(game, { seed: 7 });
    expect(await A.evaluate(() => [location.hostname, isSecureContext])).toEqual([address, false]);
    await ready(A, B);
    await play(A, B, async (page) => {
      await page.reload();
      // A countdown pauses when a seat goes, and a stage without one carries on.
      if ((await phase(page, "playing", "paused")) === "paused") await ready(A, B);
    });
    for (const page of [A, B]) await see(page, "won");
  });
} else {
  test("two phones win games at a served table", { timeout: 480_000 }, async ({ skip }) => {
    skip(
      !canMakeNamespace(),
      "needs `unshare --map-root-user --net` and `ip`, to make a network namespace",
    );
    const { code, output } = await runInNamespace(import.meta.filename);
    expect(code, output).toBe(0);
    expect(output).toContain(`${PLAYED.length} passed`);
  });
}
