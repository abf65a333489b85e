// A story as two people play it on their phones.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { audit, auditEverySize, phase, ready, shot, tempFolder, twoPhones } from "./support";

const FIXTURES = join(import.meta.dirname, "../fixtures/story");

const press = async (page: Page, ...ids: string[]) => {
  for (const id of ids) await page.getByTestId(id).click();
};
const textOf = (page: Page, id: string) => expect.poll(() => page.getByTestId(id).allInnerTexts());

async function type(page: Page, answer: string) {
  await press(page, "open-lock");
  await page.getByTestId("answer").fill(answer);
  await press(page, "try");
}

async function nextChapter(...pages: Page[]) {
  for (const page of pages) await phase(page, "debrief");
  await ready(...pages);
}

test("Dead Air is played to its end, with notes, marks and a hint", async () => {
  const table = await twoPhones();
  const { A, B } = await table.start("dead-air");
  await ready(A, B);

  await press(A, "open-notes");
  await A.getByTestId("notepad").fill("star over waves");
  await press(A, "open-people", "crossed-owen");
  await audit(A, "story-case-board");
  await type(B, "ghost singal");
  await textOf(B, "remark").toEqual(["Nearly: check the spelling."]);
  await type(B, "Neon Rain");
  await textOf(A, "toast").toEqual([expect.stringContaining("Neon Rain")]);
  await press(B, "ask-hint");
  expect(await B.getByTestId("hint").count()).toBe(0);
  await press(A, "nudge", "ask-hint");
  await textOf(B, "hint").toEqual([expect.stringContaining("sleeves")]);
  await audit(B, "story-lock");
  await type(B, "the ghost signal");
  await nextChapter(A, B);

  await A.reload();
  await phase(A, "playing", "paused").then((now) => (now === "paused" ? ready(A, B) : undefined));
  await press(A, "open-notes", "open-people");
  expect(await A.getByTestId("notepad").inputValue()).toBe("star over waves");
  expect(await A.getByTestId("crossed-owen").getAttribute("aria-pressed")).toBe("true");
  await press(B, "open-notes");
  expect(await B.getByTestId("notepad").inputValue()).toBe("");
  await type(A, "2306");
  await nextChapter(A, B);

  await press(A, "open-lock", "option-kyle", "try");
  await press(B, "nudge", "adopt", "try");
  await nextChapter(A, B);

  const square = A.getByRole("gridcell", { selected: true });
  await A.getByRole("gridcell").first().click();
  await A.keyboard.press("ArrowDown");
  await A.keyboard.press("Space");
  expect(await square.count()).toBe(2);
  await type(A, "Sale is forged");
  await nextChapter(A, B);

  await press(A, "open-earlier");
  await A.getByText("Thirty Seconds").click();
  await A.getByText("The night guard's book", { exact: true }).waitFor();
  await press(A, "open-lock", "option-tumi", "option-honey", "option-forged", "try");
  await press(B, "nudge");
  await auditEverySize(B, "story-accusation");
  await press(B, "adopt", "try");
  await textOf(A, "remark").toEqual([expect.stringContaining("2 of 3 right")]);
  for (const page of [A, B]) await press(page, "option-marisa", "try");
  await phase(A, "won");
  await textOf(B, "story-ending").toEqual([expect.stringContaining("Alex pushes up the fader")]);
  await auditEverySize(A, "story-ending");
});

test("an order, dials and a split lock open by touch, and a lost story gives up its solution", async () => {
  const table = await twoPhones({ games: FIXTURES });
  const { A, B } = await table.start("every-lock", { stage: 4 });
  await ready(A, B);
  await press(A, "open-lock", "up-soup", "up-pie", "try");
  await audit(A, "story-order");
  await press(B, "nudge", "adopt", "try");
  await nextChapter(A, B);

  await press(B, "open-lock", "turn-1");
  await B.getByTestId("dial").first().selectOption("W");
  await audit(B, "story-dials");
  await press(B, "try");
  await nextChapter(A, B);

  await type(A, "petrel");
  await textOf(B, "nudge").toEqual(["Sam’s half is in"]);
  await type(B, "007");
  await nextChapter(A, B);

  for (const how of ["option-rope", "option-boat"]) {
    for (const page of [A, B]) await press(page, "open-lock", "option-cook", how, "try");
    await textOf(A, "waiting").toEqual([]);
  }
  await phase(B, "lost");
  await press(B, "reveal", "confirm");
  await textOf(A, "solution").toEqual([expect.stringContaining("Wholetruth")]);
  await audit(A, "story-lost");
  if (process.env.SHOTS) await shot(A, "story-lost");
});

test("every look of clue is legible", async () => {
  const table = await twoPhones({ games: FIXTURES, size: { width: 320, height: 2400 } });
  const { A, B } = await table.start("every-look");
  await ready(A, B);
  for (const page of [A, B]) await audit(page, "story-looks");
  await press(A, "open-lock");
  await audit(A, "story-six-dials");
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
  await textOf(B, "stage-title").toEqual([markup]);
  await textOf(B, "clue").toContainEqual(expect.stringContaining(`${name} ${markup}`));
  expect((await B.locator("svg text").textContent())?.trim()).toBe(markup);
  await type(A, markup);
  await press(B, "open-lock");
  await textOf(B, "misses").toEqual([expect.stringContaining(markup)]);
  await expectInert();
  await type(A, "<i>yes</i>");
  await phase(B, "debrief");
  await expectInert();
  expect(dialogs).toEqual([]);
});
