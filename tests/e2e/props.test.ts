// Props as two people work them, and the stories that are built on them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { work, type Seats } from "./players/props";
import { audit, auditEverySize, LONG, phase, ready, shot, twoPhones } from "./support";
import { IS_THOROUGH } from "./support/audit";
import { expectText, tap } from "./support/frame";
import { ROOT } from "./support/pipe";

const GAMES = process.env.GAMES ?? join(ROOT, "content/games");
const STORIES = readdirSync(GAMES)
  .map((name) => parse(readFileSync(join(GAMES, name), "utf8"), { schema: "failsafe" }))
  .filter(({ chapters }) => chapters?.some(({ walkthrough }) => walkthrough))
  .filter(() => IS_THOROUGH || process.env.SHOTS);

async function drag(page: Page, id: string, [right, down]: number[]) {
  await page.getByTestId(id).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.getByTestId(id).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2 - 10);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 4 });
  await page.mouse.up();
}

test("every kind of control works by keyboard, and a change is shown and spoken on the other screen", async () => {
  const table = await twoPhones({ games: join(ROOT, "tests/fixtures/props") });
  const seats = await table.start("every-prop");
  const { A, B } = seats;
  const expectValue = (page: Page, id: string) =>
    expect.poll(() => page.getByTestId(`control-${id}`).getAttribute("data-value"));
  await ready(A, B);
  await work(seats, "A:flame=high", true);
  await expectText(A, "said").toContain("too dark");
  await expect
    .poll(() => A.getByTestId("control-flame").getAttribute("aria-valuetext"))
    .toBe("low");

  await tap(B, "open-lock");
  await audit(B, "props-state-lock");
  await work(seats, "A:fuse=in", true);
  await B.locator("[aria-live]", { hasText: "a bulb is lit" }).waitFor({ state: "attached" });
  await tap(B, "changed");
  await drag(A, "knob", [60, -20]);
  await expectValue(A, "lamp").toBe("stairs");
  await drag(B, "control-stool", [90, 0]);
  await expectValue(B, "stool").toBe("door");

  for (const move of ["A:flame=high", "A:lamp=top_shelf", "B:pad=417", "B:stool=shelf", "B:shelf"])
    await work(seats, move, true);
  await expectText(B, "said").toContain("You find a jar");
  await auditEverySize(A, "props-panel");
  await auditEverySize(B, "props-scene");
  await work(seats, "B:plums", true);
  for (const page of [A, B]) await phase(page, "debrief");
  await ready(A, B);
  await work(seats, "A:rope=pulled", true);
  await audit(A, "props-hold");
  await work(seats, "B:brake=off", true);
  await phase(A, "won");
});

async function answer({ A, B }: Seats, { inputType, answers, questions }) {
  await tap(A, "open-lock");
  if (inputType === "dial") {
    for (const [at, position] of answers.entries())
      await A.getByTestId("dial").nth(at).selectOption(position);
  } else if (inputType === "order") {
    for (const [place, id] of answers.entries()) {
      const order = () =>
        A.locator("[data-testid^=up-]").evaluateAll((all) => all.map((it) => it.dataset.testid));
      while ((await order()).indexOf(`up-${id}`) > place) await tap(A, `up-${id}`);
    }
  } else {
    const right = questions?.map(({ answer }) => answer) ?? [answers].flat();
    for (const [at, id] of right.entries())
      await A.getByTestId("lock").locator("fieldset").nth(at).getByTestId(`option-${id}`).click();
  }
  await tap(A, "try");
  if (inputType !== "dial") await tap(B, "nudge", "adopt", "try");
}

test.each(STORIES)("$title is played to its end", LONG, async ({ id, chapters, finale }) => {
  const seats = await (await twoPhones({ games: process.env.GAMES })).start(id);
  const pages = [seats.A, seats.B];
  for (const [at, stage] of [...chapters, finale].filter(({ type }) => type !== "none").entries()) {
    const look = async (when: string) => {
      for (const role of ["A", "B"]) {
        if (process.env.SHOTS) await shot(seats[role], `${id}-${at + 1}-${role}-${when}`);
        if (IS_THOROUGH) await audit(seats[role], `${id}, stage ${at + 1}, ${role}, ${when}`);
      }
    };
    await ready(...pages);
    const [moves, lock] = [stage.walkthrough ?? [], stage.lock ?? stage];
    for (const [done, move] of moves.entries()) {
      if (done === 0 || done === moves.length - 1) await look(done ? "late" : "early");
      await work(seats, move);
    }
    if (!lock.opensWhen) await answer(seats, lock);
    for (const page of pages) await phase(page, "debrief", "won");
  }
  for (const page of pages) await phase(page, "won");
});
