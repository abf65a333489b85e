// A real touch, through the browser's own reading of gestures. Each event carries its time, so a slow machine
// cannot stretch a double tap into two taps.
import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "playwright-core";

type Point = { x: number; y: number };

const CONTACT_MS = 40;
/** Longer than a double tap, and than a fling takes to stop. */
const REST_MS = 450;

export async function fingerOn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  let clock = 0;

  function touch(type: "touchStart" | "touchMove" | "touchEnd", afterMs: number, at?: Point) {
    clock += afterMs;
    const touchPoints = at ? [at] : [];
    return devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: clock / 1000,
    });
  }

  /** Waits until the last gesture is long over, and finds the middle of the control. */
  async function aim(control: Locator): Promise<Point> {
    await sleep(Math.max(0, clock + REST_MS - Date.now()));
    await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const box = await control.boundingBox();
    if (!box) throw new Error(`${control} is not on the screen.`);
    clock = Date.now();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  const tapAt = (at: Point, afterMs: number) =>
    Promise.all([touch("touchStart", afterMs, at), touch("touchEnd", CONTACT_MS)]);

  return {
    tap: async (control: Locator) => void (await tapAt(await aim(control), 0)),

    /** `between` is what the second tap must come after, such as the next screen. */
    async doubleTap(control: Locator, gapMs = 150, between?: () => Promise<unknown>) {
      const at = await aim(control);
      await tapAt(at, 0);
      await (between?.() ?? sleep(gapMs));
      await tapAt({ x: at.x + 3, y: at.y + 2 }, gapMs);
    },

    /** Comes down on the control, and sweeps away from it. */
    async flick(control: Locator, by: Point = { x: 0, y: -120 }) {
      const { x, y } = await aim(control);
      const moveTo = (share: number, afterMs: number) =>
        touch("touchMove", afterMs, { x: x + by.x * share, y: y + by.y * share });
      // Sent together, so that a stall between them cannot make a long press.
      await Promise.all([touch("touchStart", 0, { x, y }), moveTo(0.1, 20), moveTo(0.3, 20)]);
      for (const share of [0.5, 0.75, 1]) await moveTo(share, 20);
      await touch("touchEnd", 150);
    },

    /** Comes down on the control, and drifts once `until` has resolved. */
    async holdAndDrift(control: Locator, until: () => Promise<unknown>) {
      const { x, y } = await aim(control);
      await touch("touchStart", 0, { x, y });
      await until();
      clock = Date.now();
      for (const drift of [10, 25, 40]) await touch("touchMove", 30, { x, y: y - drift });
      await touch("touchEnd", 30);
    },
  };
}
