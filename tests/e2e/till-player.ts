// Serves a shift of Ticket Booth from what its screens show.
import type { Page } from "playwright-core";
import { expect } from "vitest";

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
export async function serveShift(cashier: Page, greeter: Page): Promise<string> {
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
