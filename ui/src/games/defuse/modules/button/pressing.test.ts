import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HOLD_AFTER_MS, pressing } from "./pressing";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function button() {
  const sent: string[] = [];
  const handlers = pressing({
    isHeld: () => sent.at(-1) === "hold",
    sink: () => undefined,
    tap: () => sent.push("tap"),
    hold: () => sent.push("hold"),
    release: () => sent.push("release"),
  });
  const key = (repeat = false) => ({ key: "Enter", repeat, preventDefault() {} }) as KeyboardEvent;
  function press(ms: number, end: "lift" | "interrupt" = "lift") {
    handlers.onkeydown(key());
    vi.advanceTimersByTime(ms);
    handlers.onkeydown(key(true));
    if (end === "interrupt") handlers.onblur();
    handlers.onkeyup(key());
    handlers.onclick();
    vi.advanceTimersByTime(2 * HOLD_AFTER_MS);
  }
  return { sent, press, click: handlers.onclick };
}

test("a short press is one tap, and a long one is a hold and a release", () => {
  const { sent, press } = button();
  press(HOLD_AFTER_MS - 1);
  press(HOLD_AFTER_MS);
  expect(sent).toEqual(["tap", "hold", "release"]);
});

test("an interrupted press sends nothing more, and the next press ends its hold", () => {
  const { sent, press } = button();
  press(10, "interrupt");
  press(HOLD_AFTER_MS, "interrupt");
  expect(sent).toEqual(["hold"]);
  press(HOLD_AFTER_MS);
  expect(sent).toEqual(["hold", "release"]);
});

test("a screen reader's bare click is a tap", () => {
  const { sent, click } = button();
  click();
  expect(sent).toEqual(["tap"]);
});
