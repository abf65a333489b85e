// A story as two people play it on their phones.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { audit, auditEverySize, device, phase, ready, tempFolder, twoPhones } from "./support";
import { toasted } from "./support/boards";
import { PHONE } from "./support/browser";
import { tap } from "./support/frame";
import { keyPress, tabTo } from "./support/keyboard";

const FIXTURES = join(import.meta.dirname, "../fixtures/story");

const expectTexts = (page: Page, id: string) =>
  expect.poll(() => page.getByTestId(id).allInnerTexts());

async function type(page: Page, answer: string) {
  await tap(page, "open-lock");
  await page.getByTestId("answer").fill(answer);
  await tap(page, "try");
}

async function nextChapter(...pages: Page[]) {
  for (const page of pages) await phase(page, "debrief");
  await ready(...pages);
}

test("Dead Air is played to its end, with notes, marks and a hint", async () => {
  const table = await twoPhones();
  const { A, B } = await table.start("dead-air");
  await ready(A, B);

  await tap(A, "open-notes");
  await A.getByTestId("notepad").fill("star over waves");
  await tap(A, "open-people", "crossed-owen");
  await auditEverySize(A, "story-case-board-and-notepad");
  await type(B, "ghost singal");
  await expectTexts(B, "remark").toEqual(["Nearly: check the spelling."]);
  await toasted([A], "“Neon Rain” is not it", () => type(B, "Neon Rain"));
  await tap(B, "ask-hint");
  await expectTexts(B, "waiting").toEqual(["Waiting for Sam to agree to a hint"]);
  expect(await B.getByTestId("hint").count()).toBe(0);
  await tap(B, "open-clues");
  await expectTexts(B, "nudge").toEqual(["Waiting for Sam to agree to a hint"]);
  await auditEverySize(B, "story-clues-while-waiting");
  await tap(B, "nudge");
  await tap(A, "nudge", "ask-hint");
  await expectTexts(B, "hint").toEqual([expect.stringContaining("sleeves")]);
  await auditEverySize(B, "story-lock-miss-and-hint");
  await type(B, "the ghost signal");
  await phase(A, "debrief");
  await auditEverySize(A, "story-debrief");
  await nextChapter(A, B);

  await A.reload();
  await tap(A, "open-notes", "open-people");
  expect(await A.getByTestId("notepad").inputValue()).toBe("star over waves");
  expect(await A.getByTestId("crossed-owen").getAttribute("aria-pressed")).toBe("true");
  await tap(B, "open-notes");
  expect(await B.getByTestId("notepad").inputValue()).toBe("");
  await tap(A, "open-lock");
  expect(await A.getByTestId("answer").getAttribute("inputmode")).toBe("numeric");
  await auditEverySize(A, "story-code");
  await type(A, "2306");
  await nextChapter(A, B);

  await tap(A, "open-lock", "option-kyle", "try");
  await expectTexts(A, "waiting").toEqual(["Waiting for Alex to agree"]);
  await auditEverySize(A, "story-choice-waiting");
  await tap(B, "nudge", "adopt", "try");
  await nextChapter(A, B);

  const square = A.getByRole("gridcell", { selected: true });
  await A.locator("[role=gridcell]").first().click();
  await A.keyboard.press("ArrowDown");
  await A.keyboard.press("Space");
  expect(await square.count()).toBe(2);
  await type(A, "Sale is forged");
  await nextChapter(A, B);

  await tap(A, "open-earlier");
  await A.getByText("Thirty Seconds").click();
  await A.getByText("The night guard's book", { exact: true }).waitFor();
  await auditEverySize(A, "story-earlier");
  await tap(A, "open-lock", "option-tumi", "option-honey", "option-forged", "try");
  expect(await A.locator("[data-mark=crossed]").allInnerTexts()).toEqual(["Owen Hart"]);
  await tap(B, "nudge");
  await auditEverySize(B, "story-accusation");
  await tap(B, "adopt", "try");
  for (const page of [A, B]) {
    await expectTexts(page, "remark").toEqual([expect.stringContaining("2 of 3 right")]);
    await tap(page, "option-marisa", "try");
  }
  await phase(A, "won");
  await expectTexts(B, "story-ending").toEqual([
    expect.stringContaining("Alex pushes up the fader"),
  ]);
  await auditEverySize(A, "story-ending");

  await tap(B, "what-next");
  await B.getByTestId("what-next").waitFor({ state: "detached" });
  const lastWayOn = await B.getByTestId("to-library").boundingBox();
  expect(lastWayOn?.y).toBeLessThan(PHONE.height - 44);
});

test("every kind of lock opens by keyboard alone, and a lost story gives up its solution", async () => {
  const table = await twoPhones({ games: FIXTURES });
  const { A, B } = await table.start("every-lock");
  const goOn = async () => {
    for (const page of [A, B]) await phase(page, "briefing", "debrief");
    for (const page of [A, B]) await keyPress(page, "ready");
    for (const page of [A, B]) await keyPress(page, "open-lock");
  };
  const write = async (page: Page, answer: string) => {
    await tabTo(page, "answer");
    await page.keyboard.type(`${answer}\n`);
  };
  const agree = async () => {
    await keyPress(B, "adopt");
    await B.locator("[data-testid=try]:focus").waitFor();
    await B.keyboard.press("Enter");
  };

  await goOn();
  await A.locator("[data-testid=pane-lock]:focus-within").waitFor();
  await write(A, "lantern");
  await goOn();
  await write(B, "2105");
  await goOn();
  await keyPress(A, "option-tern", "try");
  await agree();

  await goOn();
  await keyPress(A, "up-soup", "up-pie", "try");
  await B.getByTestId("adopt").waitFor();
  await auditEverySize(B, "story-order");
  await agree();

  await goOn();
  await tabTo(B, "dial");
  await B.keyboard.press("w");
  await keyPress(B, "turn-1");
  await auditEverySize(B, "story-dials");
  await keyPress(B, "try");

  await goOn();
  await write(A, "petrel");
  await expectTexts(B, "halves").toEqual([expect.stringMatching(/You: not yet\s+Sam: in/)]);
  await expectTexts(A, "waiting").toEqual(["Waiting for Alex’s half"]);
  await auditEverySize(A, "story-split");
  await write(B, "007");

  await goOn();
  await keyPress(A, "option-cook", "option-rope", "try");
  await agree();
  for (const page of [A, B]) await page.getByTestId("misses").waitFor();
  await keyPress(A, "option-boat", "try");
  await agree();
  await keyPress(B, "reveal");
  await auditEverySize(B, "story-reveal-sheet");
  await keyPress(B, "confirm");
  await expectTexts(A, "solution").toEqual([expect.stringContaining("Wholetruth")]);
  expect(await phase(A, "lost", "won")).toBe("lost");
  await auditEverySize(A, "story-lost");
});

test("every look of clue is legible", async () => {
  const table = await twoPhones({ games: FIXTURES });
  const { A, B } = await table.start("every-look");
  await ready(A, B);
  for (const [role, page] of Object.entries({ A, B })) {
    await auditEverySize(page, `story-looks-${role}`);
    // Contrast is judged only for what is on the screen.
    await page.setViewportSize({ width: 320, height: 2400 });
    await audit(page, `story-looks-${role}`);
  }
  await tap(A, "open-lock");
  await auditEverySize(A, "story-six-dials");
});

test("a hint warns as soon as it costs more time than is left", async () => {
  const games = tempFolder();
  const story = readFileSync(join(FIXTURES, "every-lock.yaml"), "utf8");
  const rules = "rules: { timeLimitSeconds: 120, hintPenaltySeconds: 118 }";
  writeFileSync(join(games, "hurry.yaml"), story.replace(/^rules: .*/m, rules));
  const { page, pipe } = await device({ games });
  await pipe.send({ type: "one-device", layout: "pass-and-play", partner: "Alex" });
  await pipe.send({ type: "start", game: "every-lock", role: "A" });
  await ready(page);
  await tap(page, "open-lock");
  await expectTexts(page, "hint-warning").toEqual([expect.stringContaining("would end the story")]);
});

test("HTML in a title, clue, answer or name shows as text", async () => {
  const markup = "<img src=x onerror=alert(1)><script>alert(2)</script>";
  const name = "<b>Sam</b><img src=x>";
  const drawn = markup.replaceAll("<", "&lt;");
  const clues = (role: string) => [
    { id: `${role}1`, title: markup, body: `{A} ${markup}` },
    { id: `${role}2`, title: "Chat", type: "chat", body: `**${markup}:** ${markup}` },
    {
      id: `${role}3`,
      title: "Picture",
      svg: `<svg viewBox="0 0 900 30"><text y="20">${drawn}</text></svg>`,
      description: markup,
    },
  ];
  const games = tempFolder();
  const story = {
    ...{ id: "markup", engine: "story", title: markup, estimatedMinutes: 1, difficulty: 1 },
    roles: { A: { name: markup }, B: { name: "B" } },
    intro: markup,
    suspects: [{ id: "one", name: markup, role: markup, description: markup }],
    chapters: [
      {
        ...{ id: "one", title: markup, narrative: markup, successText: markup, keyName: markup },
        clues: { A: clues("a"), B: clues("b") },
        lock: { prompt: markup, format: markup, answers: ["<i>yes</i>"] },
      },
    ],
    finale: { type: "lock", prompt: "End?", answers: ["yes"], successEnding: markup },
  };
  writeFileSync(join(games, "markup.yaml"), JSON.stringify(story));

  const table = await twoPhones({ games, names: [name] });
  const { A, B } = await table.start("markup");
  const dialogs: string[] = [];
  for (const page of [A, B]) page.on("dialog", (dialog) => dialogs.push(dialog.message()));
  const expectInert = async () => {
    expect(await B.locator("body script, img[src=x], [onerror], body i").count()).toBe(0);
    await expect.poll(() => B.locator("body").innerText()).toContain(markup);
  };

  await expectInert();
  await ready(A, B);
  await expectTexts(B, "stage-title").toEqual([markup]);
  await expectTexts(B, "clue").toContainEqual(expect.stringContaining(`${name} ${markup}`));
  expect((await B.locator("svg text").textContent())?.trim()).toBe(markup);
  await type(A, markup);
  await tap(B, "open-lock");
  await expectTexts(B, "misses").toEqual([expect.stringContaining(markup)]);
  await expectInert();
  await type(A, "<i>yes</i>");
  await phase(B, "debrief");
  await expectInert();
  expect(dialogs).toEqual([]);
});
