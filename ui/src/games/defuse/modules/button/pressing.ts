// Tells a tap from a hold, by touch, mouse or keyboard.
import type { ElementPointerEvent } from "../../../../kit/pointer";

/** A press that lasts this long is a hold. */
export const HOLD_AFTER_MS = 450;

export interface Presses {
  /** Whether a hold is in progress, which may have begun before this press. */
  isHeld(): boolean;
  /** The button goes down or comes up. */
  sink(down: boolean): void;
  tap(): void;
  hold(): void;
  release(): void;
}

/** Event handlers for the button. A press that is interrupted leaves its hold latched, and costs no strike. */
export function pressing(presses: Presses) {
  let becomingHold: ReturnType<typeof setTimeout> | undefined;
  let isDown = false;
  let liftedAt = -Infinity;

  function down() {
    if (isDown) return;
    presses.sink((isDown = true));
    if (!presses.isHeld()) becomingHold = setTimeout(presses.hold, HOLD_AFTER_MS);
  }

  function cancel() {
    clearTimeout(becomingHold);
    if (isDown) liftedAt = performance.now();
    presses.sink((isDown = false));
  }

  const finish = () => (presses.isHeld() ? presses.release() : presses.tap());

  function up() {
    if (!isDown) return;
    cancel();
    finish();
  }

  function onKey(event: KeyboardEvent, then: () => void) {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (!event.repeat) then();
  }

  return {
    onpointerdown(event: ElementPointerEvent) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      down();
    },
    onpointerup: up,
    onpointercancel: cancel,
    onblur: cancel,
    onkeydown: (event: KeyboardEvent) => onKey(event, down),
    onkeyup: (event: KeyboardEvent) => onKey(event, up),
    oncontextmenu: (event: Event) => event.preventDefault(),
    /** A screen reader or a switch may click with no press before it. */
    onclick() {
      if (!isDown && performance.now() - liftedAt > HOLD_AFTER_MS) finish();
    },
  };
}
