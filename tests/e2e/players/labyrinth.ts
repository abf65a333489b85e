// Plays a route through a maze with levers, on both screens.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { ByRole } from "../../../ui/src/backend/generated/protocol";
import { keyPress } from "../support/keyboard";

export interface Hands {
  step(page: Page, way: number): Promise<void>;
  press(page: Page, id: string): Promise<void>;
}

const LEVERS: Record<string, string> = {
  1: "lever-ab",
  2: "lever-cd",
  3: "lever-sluice",
};

export const BY_KEYS: Hands = {
  step: (page, way) => page.keyboard.press(`Arrow${["Up", "Right", "Down", "Left"][way]}`),
  press: keyPress,
};

export const BY_MOUSE: Hands = {
  step: (page, way) => page.getByTestId(`go-${["north", "east", "south", "west"][way]}`).click(),
  press: (page, id) => page.getByTestId(id).click(),
};

/** `moves` has `nesw` for steps, `z` for a wait and `123` for the levers. Each is made once the last has landed. */
export async function play({ A, B }: ByRole<Page>, hands: Hands, moves: string): Promise<void> {
  for (const move of moves.replaceAll(" ", "")) {
    const lever = LEVERS[move];
    if (lever) {
      const was = await B.getByTestId(lever).getAttribute("data-pulled");
      await hands.press(B, lever);
      await B.locator(
        `[data-testid=${lever}][aria-busy=false]:not([data-pulled=${was}])`,
      ).waitFor();
      await A.getByTestId("said").getByText("A lever clanks.").waitFor();
    } else {
      await (move === "z" ? hands.press(A, "wait") : hands.step(A, "nesw".indexOf(move)));
      await A.locator("[data-testid=chamber][aria-busy=true]").waitFor({
        state: "detached",
      });
      expect((await A.getByTestId("said").allInnerTexts()).join()).not.toContain("No way through");
    }
  }
}

/** Holds back all that a page sends, until the returned function is called. */
export async function holdBack(page: Page): Promise<() => Promise<void>> {
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    const held: (() => void)[] = [];
    WebSocket.prototype.send = function (text) {
      held.push(() => send.call(this, text));
    };
    function release() {
      WebSocket.prototype.send = send;
      for (const frame of held) frame();
    }
    Object.assign(window, { release });
  });
  return () => page.evaluate("release()");
}
