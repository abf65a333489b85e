// Plays Ticket Booth by reading and tapping its screens.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { audit, auditEverySize, device, phase, ready, twoPhones } from "./support";
import { serveShift } from "./till-player";

const announced = (page: Page, text: string) =>
  page.getByRole("status").filter({ hasText: text }).waitFor();

test("a Cashier and a Greeter win all three shifts", { timeout: 180_000 }, async () => {
  const { A, B } = await (await twoPhones()).start("ticket-booth", { seed: 7 });
  for (const ending of ["debrief", "debrief", "won"] as const) {
    await ready(A, B);
    const line = await serveShift(A, B);
    await phase(A, ending);
    for (const page of [A, B]) await announced(page, line);
  }
  await auditEverySize(A, "till-won");
});

test("coins go to the tray and back, a wrong tray is refused, and a visitor can be called", async () => {
  const { A, B } = await (await twoPhones()).start("ticket-booth", { seed: 7, stage: 2 });
  await ready(A, B);
  for (const coin of [500, 20, 20, 5]) await A.getByTestId(`give-${coin}`).tap();
  await A.getByTestId("take-5").tap();
  await announced(A, "On the tray: £5.40. 1 of £5, 2 of 20p.");
  await auditEverySize(A, "till-cashier");

  const before = await B.getByTestId("order").textContent();
  await B.getByTestId("call-3").tap();
  await expect
    .poll(() => B.getByTestId("order").textContent(), { timeout: 10_000 })
    .not.toBe(before);
  await auditEverySize(B, "till-greeter");
  await B.getByTestId("hand").tap();
  await B.getByTestId("toast").getByText("That is not their change").waitFor();
  expect(await B.getByTestId("score").textContent()).toBe("0");
});

test("one player works the whole booth", async () => {
  const { page } = await device();
  for (const step of ["one-device", "alone", "game-ticket-booth", "start"])
    await page.getByTestId(step).click();
  await ready(page);
  await auditEverySize(page, "till-alone");
  await announced(page, await serveShift(page, page));
  await audit(page, "till-debrief");
});
