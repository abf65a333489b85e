// Plays In Sync and Deep Cuts on two phones.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { audit, auditEverySize, phase, ready, twoPhones } from "./support";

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
    await row.getByTestId("up").focus();
    for (let place = now.indexOf(position) + 1; place > position; place--) {
      await (by === "tap" ? row.getByTestId("up").tap() : page.keyboard.press("ArrowUp"));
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
      await page.getByTestId("next").press("Enter");
    };
    await Promise.all(pages.map(turn));
  }
}

test(
  "In Sync is won, and its ending recalls the best match and the widest miss",
  { timeout: 180_000 },
  async () => {
    const { A, B } = await (await twoPhones()).start("in-sync");
    await playRound([A, B], 10, pick);
    await phase(A, "debrief");
    await audit(A, "sync-debrief");
    await playRound([A, B], 10, pick);
    await playRound([A, B], 8, (page, number) =>
      page === B && number === 1 ? touchLine(B, 4).then(() => seal(B)) : slide(page, number),
    );
    await phase(A, "won");
    await A.getByTestId("best-match")
      .getByTestId("card-B")
      .getByText("80", { exact: true })
      .waitFor();
    await A.getByTestId("widest-miss")
      .getByTestId("card-B")
      .getByText("4", { exact: true })
      .waitFor();
    await auditEverySize(A, "sync-won");
  },
);

test(
  "Deep Cuts is won, ranking by drag, by tap and by keyboard",
  { timeout: 180_000 },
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
  const { A, B } = await (await twoPhones()).start("in-sync-deep-cuts", { stage: 2 });
  await ready(A, B);
  await A.getByTestId("skip").tap();
  await B.getByTestId("toast").getByText("Skipped").waitFor();
  await type(A, 1);
  await A.getByTestId("change").waitFor();

  const frames: string[] = [];
  B.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => frames.push(String(payload))),
  );
  await B.reload();
  if ((await phase(B, "playing", "paused")) === "paused") await ready(A, B);
  await B.getByText("Sam has answered.").waitFor();
  expect(frames.join()).toContain('"partnerAnswered":true');
  expect(frames.join()).not.toContain("jam<");

  await B.getByTestId("word").fill("marmalade");
  await seal(B);
  await B.getByTestId("card-A").getByText("<b>jam</b>").waitFor();
  await A.getByTestId("accept").tap();
  await B.getByText("Sam says that’s close enough").waitFor();
  await auditEverySize(B, "sync-reveal");
  await B.getByTestId("accept").tap();
  await A.getByTestId("remark").getByText("+1").waitFor();
  expect(await A.getByRole("meter").getAttribute("aria-valuenow")).toBe("33");
});

test("the slider starts unset and steps over the fence, and a list can be ranked on any screen", async () => {
  const table = await twoPhones();
  const { A, B } = await table.start("in-sync-deep-cuts", { stage: 4 });
  await ready(A, B);
  expect(await A.getByTestId("seal").isDisabled()).toBe(true);
  await touchLine(A, 47);
  expect(await A.getByTestId("slider").inputValue()).toBe("40");
  await A.getByTestId("slider").press("ArrowRight");
  expect(await A.getByTestId("slider").inputValue()).toBe("60");
  await auditEverySize(A, "sync-slider");

  for (const step of ["pause", "leave"]) await A.getByTestId(step).click();
  await table.start("in-sync-deep-cuts", { stage: 5 });
  await ready(A, B);
  await auditEverySize(A, "sync-ranking");
});
