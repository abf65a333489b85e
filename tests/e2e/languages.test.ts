// Each seat in its own language.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { serveShift } from "./players/till";
import {
  audit,
  auditEverySize,
  device,
  LONG,
  phase,
  Pipe,
  ready,
  shot,
  twoPhones,
} from "./support";
import { IS_THOROUGH } from "./support/audit";
import { newPage } from "./support/browser";
import { expectText, see, tap, textOf } from "./support/frame";
import { latinWords, servePseudoLanguage, spanishWords } from "./support/pseudoLanguage";

const ARROWS = { n: "ArrowUp", e: "ArrowRight", s: "ArrowDown", w: "ArrowLeft" };

const scaleOf = (element: Element) => getComputedStyle(element).scale;

async function chooseSpanish(page: Page) {
  await tap(page, "open-settings");
  await page.getByTestId("language-es").check();
  await page.locator("html[lang=es]").waitFor();
  await tap(page, "close-sheet");
}

/** Role A reads Spanish, and B English. */
const STAGES: Record<string, (A: Page, B: Page) => Promise<unknown>> = {
  async "a-table-for-two"(A) {
    await tap(A, "open-lock");
    await A.getByTestId("answer").fill("la tía Filomena");
    await tap(A, "try");
  },
  async "tick-tock-together"(A) {
    // The level forgives two strikes, and this seed's wire is among the first three.
    const wires = A.getByTestId("device").getByRole("button", { name: /cable/i });
    for (let at = 0; at < 3 && (await phase(A, "playing", "debrief")) === "playing"; at++) {
      await wires.nth(at).press("Enter");
      await A.waitForTimeout(300);
    }
  },
  async "lantern-walk"(A) {
    for (const step of "wwnnneeeeewssseeeennnsssssswwwwwwww") {
      await A.keyboard.press(ARROWS[step]);
      await A.locator("[data-testid=chamber][aria-busy=true]").waitFor({ state: "detached" });
    }
  },
  "ticket-booth": serveShift,
  async "in-sync"(...pages) {
    for (let number = 1; number <= 10; number++) {
      for (const page of pages) await see(page, `prompt-${number}`);
      for (const id of ["option-1", "next"])
        for (const page of pages) await page.getByTestId(id).press("Enter");
    }
  },
};

/** `scripts/test looks` plays them all. */
const PLAYED = Object.entries(STAGES).slice(0, IS_THOROUGH ? undefined : 2);

test("a Spanish seat and an English one win stages together", LONG, async () => {
  const table = await twoPhones();
  const fetched: string[] = [];
  table.second.on("request", (request) => fetched.push(request.url()));
  await table.second.reload();
  await chooseSpanish(table.first);
  await expectText(table.first, "first-game").toContain("Mesa para dos");
  await auditEverySize(table.first, "es-library");

  for (const [game, win] of PLAYED) {
    const { A, B } = await table.start(game, { seed: 2 });
    await ready(A, B);
    if (process.env.SHOTS) await shot(A, `es-${game}`);
    await win(A, B);
    await expectText(A, "award").toContain("Llave");
    await expectText(B, "award").toContain("Key");
    await tap(A, "leave");
    for (const page of [A, B]) await see(page, "library");
  }
  await table.start("dumb-waiter");
  await expectText(table.first, "untranslated").toContain("no está traducido");
  await expectText(table.second, "untranslated").toContain("Sam’s language");
  expect(fetched.filter((url) => url.includes("/assets/es-"))).toEqual([]);
});

test("a first launch follows the system's language", async () => {
  const host = new Pipe();
  await host.send({ type: "invite-browser", both: true });
  const page = await newPage({ locale: "es-AR" });
  await page.goto(await host.until(({ link }) => link.invitations[0]?.urls[0]));
  await page.locator("html[lang=es]").waitFor();
});

test(
  "a stretched language that runs from the right leaves no English, and mirrors no puzzle",
  LONG,
  async () => {
    const { page, pipe } = await device({ size: { width: 320, height: 568 } });
    await servePseudoLanguage(page);
    await chooseSpanish(page);
    const spanish = spanishWords();
    let shots = 0;
    const check = async (screen: string, allowed = /^$/) => {
      await see(page, screen);
      const stray = latinWords(await textOf(page, screen)).filter(
        (word) =>
          !spanish.has(word.toLowerCase()) &&
          !/Sam|Alex|Two|Keys/.test(word) &&
          !allowed.test(word),
      );
      expect.soft(stray, screen).toEqual([]);
      if (process.env.SHOTS) await shot(page, `pseudo-${++shots}-${screen}`);
      await audit(page, screen);
    };
    await check("home");
    await expect(page.locator(".lucide-chevron-right").first().evaluate(scaleOf)).resolves.toBe(
      "-1 1",
    );
    await tap(page, "open-settings");
    await check("settings", /English|Español/);
    await tap(page, "close-sheet");
    await pipe.send({ type: "one-device", partner: "Alex" });

    await pipe.send({
      type: "generate",
      engine: "labyrinth",
      options: { difficulty: 1 },
      role: "A",
    });
    await ready(page);
    await check("board");
    const [west, east] = await Promise.all(
      ["west", "east"].map((way) => page.getByTestId(`go-${way}`).boundingBox()),
    );
    expect([await page.getAttribute("html", "dir"), west.x < east.x]).toEqual(["rtl", true]);

    for (const role of ["A", "B"] as const) {
      await pipe.send({
        type: "generate",
        engine: "defuse",
        options: { practice: "wires" },
        role,
        seed: 1,
      });
      await ready(page);
      await check("board", /^[A-Z]+$/);
    }
    for (const game of ["in-sync", "ticket-booth", "a-table-for-two"]) {
      await pipe.send({ type: "start", game, seed: 1 });
      await check("briefing");
      await ready(page);
      await check("board");
    }
    await tap(page, "pause");
    await check("paused");
  },
);
