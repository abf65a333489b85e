// Works a story's props through the screens, by finger or by keyboard.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { keyPress, tabTo } from "../support/keyboard";

export type Seats = Record<"A" | "B", Page>;

/** Makes one move of a walkthrough, such as `A:valve=open`. */
export async function work(seats: Seats, move: string, byKeys = false) {
  const [, role, id, written] = /^([AB]):([^=]+)=?(.*)$/.exec(move);
  const [page, value] = [seats[role] as Page, written.replaceAll("_", " ")];
  const control = page.getByTestId(`control-${id}`);
  const press = (target) => (byKeys ? keyPress(page, target) : target.click());
  const inside = (name: string) => control.getByRole("button", { name, exact: true });
  const moves = () => page.locator("[data-moves]").evaluateAll(([it]) => it?.dataset.moves);
  const before = await moves();
  const { tag, keys, expands, now } = await control.evaluate((it: HTMLElement) => ({
    tag: it.tagName,
    keys: it.querySelector("output") !== null,
    expands: it.hasAttribute("aria-expanded"),
    now: it.dataset.value,
  }));
  if (now === value) return;

  if (keys) for (const key of value) await press(inside(key));
  else if (tag === "DIV") await press(inside(value));
  else if (tag === "INPUT") {
    await (byKeys ? tabTo(page, control) : control.focus());
    await page.keyboard.press("Home");
    for (let step = 0; step < 8 && (await control.getAttribute("aria-valuetext")) !== value; step++)
      await page.keyboard.press("ArrowRight");
  } else {
    await press(control);
    if (expands) await press(page.getByTestId(`place-${value}`));
  }
  await expect.poll(moves, { message: move }).not.toBe(before);
}
