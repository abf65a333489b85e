// Audits every built-in game in its own theme. The host gives the list, so a new game needs no change here.
//
// Contrast depends on the theme and layout on the width, so the matrix is split:
// - Here, for every game: its briefing, pause and both opening boards with each tab and pane, at 320 px;
//   and its engine's loss, debrief and ending, both seats side by side at 1280 px.
// - Here, for one game of each engine: briefing and pause at all three widths, and both boards side by side.
// - In each engine's own tests: its boards, sheets, outcomes and endless setup at all three widths.
// `scripts/test looks` leaves nothing out: here every game gets all three widths, and there every screen gets every theme.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Card } from "../../ui/src/backend/generated/protocol";
import { audit, auditEverySize, device, LONG, phase, type Pipe, ready, twoPhones } from "./support";
import { atEverySize, IS_THOROUGH } from "./support/audit";
import { see, tap } from "./support/frame";
import { SKETCHES, type Sketch } from "./tour/sketches";

const auditTheme = (page: Page, name: string) =>
  IS_THOROUGH ? atEverySize(page, () => audit(page, name)) : audit(page, name);
const SMALLEST = { width: 320, height: 568 };
/** What turns a board to another of its pages. */
const PAGE_TURNERS = "[data-testid=board] :is([role=tab], nav button)";

async function builtInGames(pipe: Pipe) {
  const games = await pipe.until(({ library }) => (library.length > 0 ? library : null));
  const leads = (game: Card) => games.find(({ engine }) => engine === game.engine) === game;
  return games.map((game) => ({ game, leadsItsEngine: leads(game) }));
}

async function auditBoard(page: Page, role: string, name: string) {
  await page.locator(`[data-role=${role}] [data-testid=board] > *`).first().waitFor();
  await auditTheme(page, name);
  for (const turner of (await page.locator(PAGE_TURNERS).all()).slice(1)) {
    await turner.click();
    await auditTheme(page, `${name}, ${await turner.innerText()}`);
  }
}

async function auditOnTwoPhones(game: string) {
  const { A, B } = await (await twoPhones({ size: SMALLEST })).start(game, { seed: 1 });
  await auditTheme(A, `tour-${game}-briefing`);
  await ready(A, B);
  await auditBoard(A, "A", `${game}, role A`);
  await auditBoard(B, "B", `${game}, role B`);
  await tap(B, "pause");
  await see(A, "paused");
  await auditTheme(A, `tour-${game}-pause`);
}

async function leave(page: Page) {
  await tap(page, "leave");
  await see(page, "library");
}

test("every game's briefing, boards and pause", LONG, async () => {
  const { page, pipe } = await device({ size: SMALLEST });
  await pipe.send({ type: "one-device", layout: "pass-and-play", partner: "Alex" });
  for (const { game, leadsItsEngine } of await builtInGames(pipe)) {
    if (game.needsBothScreens) {
      await auditOnTwoPhones(game.id);
      continue;
    }
    const auditFrame = leadsItsEngine ? auditEverySize : auditTheme;
    await pipe.send({ type: "start", game: game.id, role: "A", seed: 1 });
    await phase(page, "briefing");
    await auditFrame(page, `tour-${game.id}-briefing`);
    await pipe.send({ type: "ready" });
    await auditBoard(page, "A", `${game.id}, role A`);
    await pipe.send({ type: "hand-over" });
    await pipe.send({ type: "ready" });
    await auditBoard(page, "B", `${game.id}, role B`);
    await pipe.send({ type: "pause" });
    await see(page, "paused");
    await auditFrame(page, `tour-${game.id}-pause`);
    await leave(page);
  }
});

async function turnBothKeys(pipe: Pipe) {
  for (const seat of [0, 1])
    if (pipe.state?.play?.phase !== "playing") await pipe.send({ type: "ready", seat });
}

async function finishStage(pipe: Pipe, sketch: Sketch, winning: boolean) {
  await turnBothKeys(pipe);
  for (let turns = 0; turns < 20 && pipe.state?.play?.phase === "playing"; turns++) {
    const views = [pipe.state.play.view, pipe.state.secondPlay?.view ?? null];
    for (const [seat, action] of sketch.moves(winning, views))
      await pipe.send({ type: "act", action, seat });
  }
}

test("every game's loss, debrief and ending, side by side", LONG, async () => {
  // Tall, since text under the footer would go unjudged too.
  const { page, pipe } = await device({ size: { width: 1280, height: 1200 } });
  await pipe.send({ type: "one-device", layout: "side-by-side", partner: "Alex" });
  for (const { game, leadsItsEngine } of await builtInGames(pipe)) {
    if (leadsItsEngine) {
      await pipe.send({ type: "start", game: game.id, seed: 1 });
      await turnBothKeys(pipe);
      await page.locator("[data-role=B] [data-testid=board] > *").first().waitFor();
      await audit(page, `${game.id}, side by side`);
      await pipe.send({ type: "pause" });
      await leave(page);
    }

    // Playing each game through would take minutes, so a two-move game wears its theme.
    const { engine, title, theme, roles } = game;
    const [id, sketch] = [`tour-${game.id}`, SKETCHES[engine]];
    if (!sketch) throw new Error(`tour/sketches.ts has no game for the ${engine} engine.`);
    const file = { id, engine, title, theme, roles, estimatedMinutes: 1, difficulty: 1 };
    const base64 = Buffer.from(JSON.stringify({ ...file, ...sketch.file })).toString("base64");
    pipe.write({ type: "add-game", file: `${id}.yaml`, base64 });
    const added = await pipe.until((state) => state.import);
    expect(added.game, JSON.stringify(added.diagnostics)).toBe(id);
    await pipe.send({ type: "dismiss" });

    await pipe.send({ type: "start", game: id, role: "A", seed: 1 });
    for (const outcome of ["lost", "debrief", "won"] as const) {
      await finishStage(pipe, sketch, outcome !== "lost");
      await phase(page, outcome);
      await auditTheme(page, `${game.id}, ${outcome}`);
    }
    await leave(page);
  }
});
