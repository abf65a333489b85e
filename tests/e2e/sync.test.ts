// Plays In Sync and Deep Cuts on two phones.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { auditEverySize, device, phase, ready, twoPhones, LONG } from "./support";
import { IS_THOROUGH } from "./support/audit";
import { auditToFit, toasted } from "./support/boards";
import { see, tap } from "./support/frame";
import { keyPress, tabTo } from "./support/keyboard";

const order = (page: Page) =>
  page
    .getByTestId(/^item-/)
    .evaluateAll((rows) => rows.map((row) => Number(row.dataset.testid?.slice(5))));

async function touchLine(page: Page, place: number) {
  const { width = 0 } = (await page.getByTestId("line").boundingBox()) ?? {};
  await page.getByTestId("line").tap({ position: { x: 22 + ((width - 44) * place) / 100, y: 28 } });
}

/** Sorts the list into the file's order, raising each item by the given means. */
async function rank(page: Page, by: "drag" | "tap" | "keyboard") {
  for (const position of [1, 2, 3, 4]) {
    const now = await order(page);
    const row = page.getByTestId(`item-${position}`);
    if (by === "drag") {
      const spot = { x: 60, y: 22 };
      const target = page.getByTestId(`item-${now[position - 1]}`);
      await row.dragTo(target, { sourcePosition: spot, targetPosition: spot });
      continue;
    }
    const up = page.getByTestId(`up-${position}`);
    await up.focus();
    for (let place = now.indexOf(position) + 1; place > position; place--) {
      await (by === "tap" ? up.tap() : page.keyboard.press("ArrowUp"));
    }
  }
  expect(await order(page), by).toEqual([1, 2, 3, 4]);
}

type Answer = (page: Page, number: number) => Promise<void>;

const seal = (page: Page) => page.getByTestId("seal").press("Enter");
const pick: Answer = (page) => page.getByTestId("option-1").press("Enter");
const slide: Answer = (page) => touchLine(page, 80).then(() => seal(page));
const type: Answer = async (page) => {
  await page.getByTestId("word").fill("<b>jam</b>");
  await page.keyboard.press("Enter");
};
const sort: Answer = (page, number) =>
  rank(page, number === 1 ? "drag" : number === 2 ? "tap" : "keyboard").then(() => seal(page));

async function playRound(pages: Page[], ask: number, answer: Answer) {
  await ready(...pages);
  for (let number = 1; number <= ask; number++) {
    const turn = async (page: Page) => {
      await page.getByTestId(`prompt-${number}`).waitFor();
      await answer(page, number);
    };
    await Promise.all(pages.map(turn));
    await Promise.all(pages.map((page) => page.getByTestId("next").press("Enter")));
  }
}

test(
  "In Sync is won, and its ending recalls the best match and the widest miss",
  LONG,
  async () => {
    const { A, B } = await (await twoPhones()).start("in-sync", { seed: 1 });
    let sawTwoOptions = false;
    await playRound([A, B], 10, async (page, number) => {
      if (page === A && !sawTwoOptions && (await A.locator(".areShort").count())) {
        sawTwoOptions = true;
        await auditToFit(A, "sync-two-options");
      }
      await pick(page, number);
    });
    expect(sawTwoOptions).toBe(true);
    await phase(A, "debrief");
    await auditEverySize(A, "sync-debrief");
    await playRound([A, B], 10, pick);
    await playRound([A, B], 8, (page, number) =>
      page === B && number === 1 ? touchLine(B, 47).then(() => seal(B)) : slide(page, number),
    );
    await phase(A, "won");
    await A.getByTestId("best-match")
      .getByTestId("card-B")
      .getByText("80", { exact: true })
      .waitFor();
    await A.getByTestId("widest-miss")
      .getByTestId("card-B")
      .getByText("40", { exact: true })
      .waitFor();
    await auditEverySize(A, "sync-won");
  },
);

test.runIf(IS_THOROUGH)(
  "Deep Cuts is won, ranking by drag, by tap and by keyboard",
  LONG,
  async () => {
    const { A, B } = await (await twoPhones()).start("in-sync-deep-cuts");
    await playRound([A, B], 8, pick);
    await playRound([A, B], 6, type);
    await playRound([A, B], 8, pick);
    await playRound([A, B], 6, slide);
    await playRound([A, B], 4, sort);
    await phase(B, "won");
    await B.getByText("Not one miss all game").waitFor();
  },
);

test("a word stays hidden through a reload, and two who agree make it close enough", async () => {
  const { A, B } = await (await twoPhones()).start("in-sync-deep-cuts", { stage: 2, seed: 1 });
  await ready(A, B);
  await toasted([A, B], "Skipped", () => A.getByTestId("skip").tap());
  await type(A, 1);
  await tap(A, "change");
  expect(await A.getByTestId("word").inputValue()).toBe("<b>jam</b>");
  await seal(A);

  const frames: string[] = [];
  B.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => frames.push(String(payload))),
  );
  await B.reload();
  await B.getByText("Sam has answered.").waitFor();
  expect(frames.join()).toContain('"partnerAnswered":true');
  expect(frames.join()).not.toContain("jam<");

  await B.getByTestId("word").fill("marmalade");
  await seal(B);
  await B.getByTestId("card-A").getByText("<b>jam</b>").waitFor();
  await A.getByTestId("accept").tap();
  await B.getByText("Sam says that’s close enough").waitFor();
  await auditToFit(B, "sync-close-enough");
  await B.getByTestId("accept").tap();
  await A.getByTestId("remark").getByText("+1").waitFor();
  expect(await A.getByRole("meter").getAttribute("aria-valuenow")).toBe("33");
});

/** A first answer to each round of Deep Cuts, by keys alone. */
const BY_KEYBOARD: Record<string, (page: Page) => Promise<void>> = {
  match: (page) => keyPress(page, "option-2"),
  telepathy: (page) => tabTo(page, "word").then(() => page.keyboard.type("jam\n")),
  predict: (page) => keyPress(page, "option-1"),
  async spectrum(page) {
    // The slider starts unset, and steps over the fence.
    expect(await page.getByTestId("seal").isDisabled()).toBe(true);
    await tabTo(page, "slider");
    for (const [key, place] of Object.entries({ ArrowLeft: "40", ArrowRight: "60" })) {
      await page.keyboard.press(key);
      expect(await page.getByTestId("slider").inputValue()).toBe(place);
    }
    await keyPress(page, "seal");
  },
  ranking: (page) => keyPress(page, "seal"),
};

test("every kind of prompt is answered by keyboard alone, and fits a small phone", async () => {
  const table = await twoPhones();
  for (const [index, [kind, answer]] of Object.entries(BY_KEYBOARD).entries()) {
    const { A, B } = await table.start("in-sync-deep-cuts", { stage: index + 1, seed: 1 });
    await ready(A, B);
    await answer(A);
    await B.getByText("Sam has answered.").waitFor();
    await auditToFit(B, `sync-${kind}`);
    if (kind === "match") await auditToFit(A, "sync-waiting-for-a-card");
    await answer(B);
    await keyPress(A, "next");
    await B.getByText("Sam is ready to go on.").waitFor();
    await auditToFit(B, `sync-${kind}-turned`);
    if (kind === "match") await auditToFit(A, "sync-waiting-to-go-on");
    await keyPress(B, "next");
    await see(A, "prompt-2");
    await tap(A, "pause", "leave");
  }
});

test("a round of misses is lost, and says by how much", async () => {
  const { A, B } = await (await twoPhones()).start("in-sync-deep-cuts");
  await playRound([A, B], 8, (page) => tap(page, page === A ? "option-1" : "option-2"));
  await phase(A, "lost");
  await A.getByText("4 points short").waitFor();
  await auditEverySize(A, "sync-lost");
});

test("on one device, a player who has answered is told to pass it", async () => {
  const { page, pipe } = await device();
  await pipe.send({ type: "one-device", layout: "pass-and-play", partner: "Alex" });
  await pipe.send({ type: "start", game: "in-sync", role: "A" });
  await ready(page);
  await tap(page, "option-1");
  await page.getByText("Pass to Alex, with the arrows").waitFor();
});
