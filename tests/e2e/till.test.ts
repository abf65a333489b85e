// Plays Ticket Booth by reading and tapping its screens.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { auditEverySize, device, phase, ready, twoPhones, LONG } from "./support";
import { IS_THOROUGH } from "./support/audit";
import { auditToFit, toasted } from "./support/boards";
import { tap } from "./support/frame";
import { serveShift } from "./players/till";

const winningLine = (served: number) =>
  `You win: score ${15 * served}, ${served} visitors served, ${served} with fewest-coins change, ${12 - served} lost`;

const shows = (page: Page, id: string, hasText: string) =>
  page.getByTestId(id).filter({ hasText }).waitFor();

test.runIf(IS_THOROUGH)("a Cashier and a Greeter win all three shifts", LONG, async () => {
  const { A, B } = await (await twoPhones()).start("ticket-booth", { seed: 7 });
  await ready(A, B);
  await shows(A, "lesson", "Ask Alex for the change");
  await shows(B, "lesson", "tell Sam");
  await auditToFit(A, "till-cashier-lesson");
  await auditToFit(B, "till-greeter-lesson");

  for (const ending of ["debrief", "debrief", "won"] as const) {
    const line = winningLine(await serveShift(A, B));
    await phase(A, ending);
    for (const page of [A, B]) await shows(page, "closing-line", line);
    if (ending === "debrief") await ready(A, B);
  }
  await auditEverySize(A, "till-won");
});

test("coins go to the tray and back, a wrong tray is refused, and a visitor can be called", async () => {
  const { A, B } = await (await twoPhones()).start("ticket-booth", { seed: 7, stage: 2 });
  await ready(A, B);
  await tap(A, "give-500", "give-20", "give-20", "give-5", "take-5");
  await A.getByRole("status").getByText("On the tray: £5.40. 1 of £5, 2 of 20p.").waitFor();
  await toasted([A], "No £5 left", () => A.getByTestId("give-500").press("Enter"));
  await auditToFit(A, "till-cashier");

  const order = () => B.getByTestId("order").textContent();
  const before = await order();
  await tap(B, "call-3");
  await expect.poll(order).not.toBe(before);
  await auditToFit(B, "till-greeter");
  await toasted([B], "the tray holds too much. Check the sum with Sam.", () => tap(B, "hand"));
  expect(await B.getByTestId("score").textContent()).toBe("0");
});

test("one player wins a shift by keyboard alone, and loses one by wasting coins", async () => {
  const { page, pipe } = await device();
  await tap(page, "one-device", "alone");
  const start = async (stage: number) => {
    await page.getByTestId("library").waitFor();
    await pipe.send({ type: "start", game: "ticket-booth", role: "A", seed: 7, stage });
    await ready(page);
    await auditToFit(page, `till-alone-${stage}`);
  };

  await start(1);
  const line = winningLine(await serveShift(page, page, { keyboard: true }));
  await shows(page, "announcer", line);
  await auditEverySize(page, "till-debrief");

  await tap(page, "leave");
  await start(3);
  await serveShift(page, page, { wasteful: true });
  await shows(page, "closing-line", "You lose: 3 visitors went away without their change");
  await auditEverySize(page, "till-lost");
});
