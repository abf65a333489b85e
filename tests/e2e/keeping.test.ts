// Nothing that a player typed, drew or turned is lost to a pause, a reload, or "Save and leave".
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { phase, ready, twoPhones } from "./support";
import { expectText, see, tap } from "./support/frame";
import { onePhone } from "./support/oneDevice";

/** Puts the game down in each way in turn, and expects `read` to give the same after each. */
async function expectKept(page: Page, game: string, read: () => Promise<unknown>) {
  const before = await read();
  const ways = {
    pause: () => tap(page, "pause", "ready"),
    reload: () => page.reload(),
    save: () => tap(page, "pause", "save-and-leave", `game-${game}`, "continue", "ready"),
  };
  for (const [way, putDown] of Object.entries(ways)) {
    await putDown();
    await phase(page, "playing");
    await expect.poll(read, { message: `${game}, after a ${way}` }).toEqual(before);
  }
}

test("marks on a map and the wheels of a password are kept", async () => {
  const { page, pipe, begin } = await onePhone();
  await begin({ game: "lantern-walk", role: "B" });
  const map = page.getByTestId("map");
  const blank = await map.innerHTML();
  await map.press("ArrowRight");
  await map.press("Space");
  const drawn = () =>
    map
      .locator("svg > *")
      .evaluateAll((parts) => parts.slice(1).map((part) => part.querySelectorAll("*").length));
  expect(await map.innerHTML()).not.toBe(blank);
  await expectKept(page, "lantern-walk", drawn);

  await begin({
    engine: "defuse",
    options: { modules: ["passwords"], count: 1, timeSeconds: 3600 },
  });
  const word = () => page.locator("fieldset .foot b").innerText();
  const first = await word();
  await page.getByLabel("Wheel 2, next letter").click();
  await expect.poll(word).not.toBe(first);
  const turned = await word();
  await tap(page, "pause", "save-and-leave");
  const run = await pipe.until(({ library }) => library.find((card) => card.resumeOnly));
  await pipe.send({ type: "continue", game: run.id });
  await ready(page);
  await expect.poll(word).toBe(turned);
});

test("a notepad is kept to its last letter, and a bomb and a clue keep their place", async () => {
  const { page, begin } = await onePhone();
  await begin({ game: "dead-air" });
  await tap(page, "open-notes");
  await page.getByTestId("notepad").pressSequentially("star over waves", { delay: 40 });
  await expect.poll(() => page.getByTestId("notepad").inputValue()).toBe("star over waves");
  await page.reload();
  await expect.poll(() => page.getByTestId("notepad").inputValue()).toBe("star over waves");
  await expectKept(page, "dead-air", () => page.getByTestId("notepad").inputValue());

  for (const [scroller, opening] of [
    ["pane-clues", null],
    ["board", { game: "tick-tock-overtime", stage: 5 }],
  ] as const) {
    if (opening) await begin(opening);
    await page.getByTestId(scroller).evaluate(async (element) => {
      element.scrollTop = 300;
      await new Promise((resolve) => element.addEventListener("scroll", resolve));
    });
    await tap(page, "pause", "ready");
    await expect
      .poll(() => page.getByTestId(scroller).evaluate(({ scrollTop }) => scrollTop))
      .toBe(300);
  }
});

test("a telepathy word outlasts the partner's pause, and one being changed is not revealed", async () => {
  const { A, B } = await (await twoPhones()).start("in-sync-deep-cuts", { stage: 2 });
  await ready(A, B);
  await A.getByTestId("word").pressSequentially("swimming");
  await tap(B, "pause");
  await phase(A, "paused");
  await ready(A, B);
  await expect.poll(() => A.getByTestId("word").inputValue()).toBe("swimming");

  await tap(A, "seal", "change");
  await expect.poll(() => A.getByTestId("word").inputValue()).toBe("swimming");
  await B.getByTestId("word").fill("egg");
  await tap(B, "seal");
  await see(B, "change");
  await A.getByTestId("word").fill("Eggs");
  await tap(A, "seal");
  await expectText(B, "card-A").toBe("Eggs");
  await expectText(B, "remark").toContain("+1");
});

test("a name that was typed is kept on the way to Export", async () => {
  const { page, pipe } = await onePhone();
  await tap(page, "open-settings");
  await page.getByTestId("name-input").fill("Samira");
  await tap(page, "open-move-keys");
  expect(await pipe.until(({ me }) => me.name !== "Sam" && me.name)).toBe("Samira");
});
