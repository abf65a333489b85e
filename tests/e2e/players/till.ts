// Serves a shift of Ticket Booth from what its screens show.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { keyPress, tabTo } from "../support/keyboard";

const COINS = [5, 10, 20, 50, 100, 200, 500, 1000];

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

async function handfulFor(cashier: Page, due: number, wasteful: boolean) {
  const labels = await cashier
    .getByTestId(/^give-/)
    .evaluateAll((wells) => wells.map((well) => well.ariaLabel ?? ""));
  const coins = labels.flatMap((label) =>
    Array<number>(Number(/(\d+)\D+$/.exec(label)?.[1])).fill(Number(sums(label)[0])),
  );
  const best = new Map<number, number[]>([[0, []]]);
  for (const coin of coins) {
    for (const [amount, handful] of [...best]) {
      const rival = best.get(amount + coin)?.length;
      const isBetter =
        !rival || (wasteful ? handful.length + 1 > rival : handful.length + 1 < rival);
      if (amount + coin <= due && isBetter) best.set(amount + coin, [...handful, coin]);
    }
  }
  return best.get(due);
}

interface Manner {
  /** Gives the most coins, where a good Cashier gives the fewest. */
  wasteful?: boolean;
  /** Reaches each control with Tab. */
  keyboard?: boolean;
}

/** Serves a shift to its end, and returns how many visitors had their change. */
export async function serveShift(cashier: Page, greeter: Page, manner: Manner = {}) {
  let served = 0;
  for (let done = 0; done < 12 && done - served < 3; done++) {
    for (const page of [cashier, greeter])
      await page.getByRole("img", { name: RegExp(`^\\D*${done}\\D+12\\D+$`) }).waitFor();
    const due = await changeOwed(greeter);
    const handful = await handfulFor(cashier, due, manner.wasteful ?? false);
    await countOut(cashier, handful ?? [], manner);
    const answer = handful ? "hand" : "short";
    await (manner.keyboard ? keyPress(greeter, answer) : greeter.getByTestId(answer).click());
    if (handful) served++;
  }
  return served;
}

/** Puts coins on the tray with the digit keys, and waits until they are all there. */
async function countOut(cashier: Page, handful: number[], { keyboard }: Manner) {
  const [first] = handful;
  if (!first) return;
  await (keyboard ? tabTo(cashier, `give-${first}`) : cashier.getByTestId(`give-${first}`).focus());
  await cashier.keyboard.type(handful.map((coin) => COINS.indexOf(coin) + 1).join(""));
  const onTray = async () => sums((await cashier.getByTestId("tray").textContent()) ?? "")[0];
  await expect.poll(onTray).toBe(handful.reduce((total, coin) => total + coin));
}
