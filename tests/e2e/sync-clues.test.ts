// Plays the rounds in which players make the clues, and keeps prompts for the journal.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dialClueFor, drawByTouch, placeOfClue, playByKeyboard, touchDial } from "./players/sync";
import { auditEverySize, LONG, phase, ready, tempFolder, twoPhones } from "./support";
import { IS_THOROUGH } from "./support/audit";
import { auditToFit, toasted } from "./support/boards";
import { expectText, GAMES, see, tap } from "./support/frame";
import { onePhone } from "./support/oneDevice";

const GAME = "in-sync-on-a-napkin";
const PEAR = Array.from({ length: 25 }, (_, at) => {
  const angle = (Math.PI * at) / 12;
  const bulge = 0.17 - 0.09 * Math.cos(angle);
  return [0.5 + bulge * Math.sin(angle), 0.55 - 0.3 * Math.cos(angle)];
});
const STALK = [
  [0.5, 0.25],
  [0.52, 0.17],
  [0.58, 0.1],
];

const strokesOn = (page: Page) => expect.poll(() => page.getByTestId("stroke").count());
const enter = (page: Page, id: string) => page.getByTestId(id).last().press("Enter");

test.runIf(IS_THOROUGH)("On a Napkin is won by keyboard alone, in greyscale", LONG, async () => {
  const { A, B } = await (await twoPhones()).start(GAME);
  for (const page of [A, B])
    await page.evaluate(() => (document.documentElement.style.filter = "grayscale(1)"));
  for (const kind of ["dial", "sketch", "dial", "sketch"] as const)
    await playByKeyboard([A, B], kind, 4);
  await phase(A, "won");
  await A.getByText("What you both said").press("Enter");
  await auditEverySize(A, "sync-napkin-won");
});

test("each kind of clue is made and guessed by keyboard", LONG, async () => {
  const table = await twoPhones();
  for (const [index, kind] of (["dial", "sketch"] as const).entries()) {
    const { A, B } = await table.start(GAME, { stage: index + 1, seed: 1 });
    await playByKeyboard([A, B], kind, 1);
    await see(A, "prompt-2");
    await tap(A, "pause", "leave");
  }
});

test("a prompt is kept at its reveal or after the round, and both see it", async () => {
  const { A, B } = await (await twoPhones({ games: GAMES })).start("short-sync");
  await ready(A, B);
  for (const number of [1, 2]) {
    for (const page of [A, B]) await see(page, `prompt-${number}`);
    for (const page of [A, B]) await enter(page, "option-1");
    if (number === 1) await enter(B, "keep");
    for (const page of [A, B]) await enter(page, "next");
  }
  for (const page of [A, B]) await page.getByText("What you both said").press("Enter");
  await enter(A, "keep");
  await expect.poll(() => B.getByRole("button", { name: "Keep", pressed: true }).count()).toBe(2);
});

test("a dial clue outlives a refusal, a skip, a withdrawal and a reload", LONG, async () => {
  const { A, B } = await (await twoPhones()).start(GAME, { seed: 1 });
  await ready(A, B);
  await A.getByTestId("clue").fill("about 70%");
  await toasted([A], "gives the spot away", () => enter(A, "clue"));
  await enter(B, "skip");
  await A.getByText("Alex would like to skip").waitFor();
  expect(await A.getByTestId("clue").inputValue()).toBe("about 70%");
  await enter(A, "skip");
  await enter(A, "put-back");
  expect(await A.getByTestId("clue").inputValue()).toBe("about 70%");

  const clue = await dialClueFor(A);
  await A.getByTestId("clue").fill(clue);
  await enter(A, "clue");
  await enter(A, "change");
  await see(A, "clue");
  await A.reload();
  expect(await A.getByTestId("clue").inputValue()).toBe(clue);
  await auditToFit(A, "sync-dial-clue");
  await enter(A, "clue");
  await B.getByText("Sam’s clue is ready.").waitFor();
  if (IS_THOROUGH) await auditToFit(A, "sync-dial-waiting");
  await B.getByTestId("clue").fill("<b>A wet sock</b> that is still slightly warm");
  await enter(B, "clue");

  await touchDial(B, await placeOfClue(B));
  await auditToFit(B, "sync-dial-guess");
  await enter(B, "guess");
  await touchDial(A, 50);
  await expectText(A, "slip").toContain("<b>A wet sock</b>");
  await enter(A, "guess");
  await A.getByTestId("clue-A").getByText("Bullseye").waitFor();
  await tap(A, "keep");
  await B.getByText("Kept for your journal.").waitFor();
  await auditToFit(B, "sync-dial-turned");
});

test("a finger draws without scrolling, and nothing drawn is lost", LONG, async () => {
  const { A, B } = await (await twoPhones()).start(GAME, { stage: 2, seed: 1 });
  await ready(A, B);

  // So short that the board could scroll, and the stroke goes the way that would scroll it.
  await A.setViewportSize({ width: 390, height: 420 });
  const board = A.getByTestId("board");
  expect(await board.evaluate((it) => it.scrollHeight - it.clientHeight)).toBeGreaterThan(20);
  await drawByTouch(A, STALK);
  await strokesOn(A).toBe(1);
  expect(await board.evaluate((it) => it.scrollTop)).toBe(0);
  await A.setViewportSize({ width: 390, height: 844 });

  await drawByTouch(A, PEAR, () => tap(B, "pause").then(() => see(A, "paused")));
  await ready(A, B);
  await strokesOn(A).toBe(2);
  for (const [tool, left] of [
    ["clear", 0],
    ["undo", 2],
    ["seal", 2],
    ["change", 2],
  ] as const) {
    await enter(A, tool);
    await strokesOn(A).toBe(left);
  }
  await see(A, "pad");
  await A.reload();
  await strokesOn(A).toBe(2);
  await auditToFit(A, "sync-sketch-clue");
  await enter(A, "seal");

  await tap(B, "in-words");
  await B.getByTestId("clue").fill("Round at the bottom, with a thin bit sticking up");
  if (IS_THOROUGH) await auditToFit(B, "sync-sketch-words");
  await enter(B, "seal");
  await A.getByTestId("napkin").getByText("Round at the bottom").waitFor();
  await see(B, "option-1");
  expect(await B.getByTestId("napkin").ariaSnapshot()).toContain("A closed shape at the centre");
  await auditToFit(B, "sync-sketch-guess");
  for (const page of [A, B]) await enter(page, "option-1");
  await see(A, "remark");
  await auditToFit(A, "sync-sketch-turned");
});

test("on one phone, the clues and the guesses take two passes", async () => {
  const { page, begin } = await onePhone();
  const pass = () => see(page, "pass-on").then(() => tap(page, "hand-over", "ready"));
  await begin({ game: GAME, role: "A" });
  for (const words of ["A sock", "A ring"]) {
    expect(await page.getByTestId("clue").inputValue()).toBe("");
    await page.getByTestId("clue").fill(words);
    await enter(page, "clue");
    if (words === "A sock") await pass();
  }
  for (const words of ["A sock", "A ring"]) {
    await touchDial(page, 30);
    await expectText(page, "slip").toBe(words);
    await enter(page, "guess");
    if (words === "A sock") await pass();
  }
  await see(page, "remark");
});

test("a drawing outlives a restart", async () => {
  const games = tempFolder();
  const file = readFileSync(join(GAMES, "short-sync.yaml"), "utf8");
  writeFileSync(join(games, "short-sync.yaml"), file.replace("type: match", "type: sketch"));
  const before = await onePhone({ games });
  await before.begin({ game: "short-sync", role: "A" });
  await drawByTouch(before.page, STALK);
  await before.pipe.until(({ play }) => play?.scratch.sync);
  await before.pipe.stop();

  const { page, pipe } = await onePhone({ games, data: before.pipe.data, name: null });
  await pipe.send({ type: "continue", game: "short-sync" });
  await ready(page);
  await strokesOn(page).toBe(1);
});
