// Plays Ticket Booth by reading and tapping its screens.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { audit, auditEverySize, device, phase, ready, twoPhones } from "./support";

/** Each sum of money in a text, in pence. */
const sums = (text: string) =>
  [...text.matchAll(/£(\d+(?:\.\d+)?)|(\d+)p/g)].map(([, pounds, pence]) =>
    pounds ? Math.round(100 * Number(pounds)) : Number(pence),
  );

async function changeOwed(greeter: Page): Promise<number> {
  const order = (await greeter.getByTestId("order").textContent()) ?? "";
  const [adults, children] = [/(\d)\sadult/, /(\d)\schild/].map((who) =>
    Number(who.exec(order)?.[1] ?? 0),
  );
  const paid = sums(order).reduce((total, coin) => total + coin);
  return paid - 175 * Number(adults) - 90 * Number(children);
}

async function fewestCoins(cashier: Page, due: number): Promise<number[] | undefined> {
  const labels = await cashier
    .getByTestId(/^give-/)
    .evaluateAll((wells) => wells.map((well) => well.ariaLabel ?? ""));
  const coins = labels.flatMap((label) =>
    Array<number>(Number(/(\d+) in the till/.exec(label)?.[1])).fill(Number(sums(label)[0])),
  );
  const best = new Map<number, number[]>([[0, []]]);
  for (const coin of coins) {
    for (const [amount, handful] of [...best]) {
      const isBetter = handful.length + 1 < (best.get(amount + coin)?.length ?? Infinity);
      if (amount + coin <= due && isBetter) best.set(amount + coin, [...handful, coin]);
    }
  }
  return best.get(due);
}

/** Serves a whole shift, and returns the closing line that it has earned. */
async function serveShift(cashier: Page, greeter: Page): Promise<string> {
  let served = 0;
  for (let done = 0; done < 12; done++) {
    for (const page of [cashier, greeter])
      await page.getByRole("img", { name: `${done} of 12 visitors seen` }).waitFor();
    const due = await changeOwed(greeter);
    const handful = await fewestCoins(cashier, due);
    for (const coin of handful ?? []) await cashier.getByTestId(`give-${coin}`).press("Enter");
    const onTray = async () =>
      sums((await cashier.getByTestId("tray").textContent()) ?? "")[0] ?? 0;
    await expect.poll(onTray, { timeout: 10_000, interval: 10 }).toBe(handful ? due : 0);
    await greeter.getByTestId(handful ? "hand" : "short").click();
    if (handful) served++;
  }
  return `You win: score ${15 * served}, ${served} visitors served, ${served} with fewest-coins change, ${12 - served} lost`;
}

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
