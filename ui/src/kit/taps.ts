// Settles what a finger meant, for every screen: a scroll is no press, a double tap is one tap, and a tap does not
// fall through to whatever replaces its control. A control that is meant to be tapped again and again says so with
// `data-repeats`. One that follows the pointer itself needs only to honour `pointercancel`.
import { distance } from "./geometry";

/** From lifting a finger to its coming down again. */
export const DOUBLE_TAP_MS = 350;
const DOUBLE_CLICK_MS = 500;
/** Less than the distance between the middles of two neighbouring controls. */
const SAME_SPOT_PX = 32;
/** A finger that travels further is scrolling, even where nothing can scroll. */
const SLOP_PX = 16;
/** A fling has stopped once nothing has scrolled for this long. */
const COASTING_MS = 100;
const CONTROLS = "[data-repeats], button, summary, label, a";

interface Press {
  x: number;
  y: number;
  at: number;
  pointerId: number;
  control: Element;
  byMouse: boolean;
  /** It closely follows a tap on the same control. */
  isSecond: boolean;
  /** No control is to hear of it. */
  isDropped: boolean;
}

let press: Press | undefined;
/** The press that the next one might be the second half of. */
let lastTap: { press: Press; liftedAt: number } | undefined;
let coastsUntil = 0;

/** For a control with `data-repeats`: whether the tap now being handled came straight after another. */
export const isSecondTap = (): boolean => press?.isSecond ?? false;

/** Guards every control on the page, until the returned function is called. */
export function guardTaps(): () => void {
  const stop = new AbortController();
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, listener, { capture: true, signal: stop.signal });

  on("pointerdown", down);
  on("pointermove", move);
  on("pointerup", up);
  on("pointercancel", cancel);
  on("click", click);
  on("keydown", keyDown);
  on("scroll", () => isCoasting() && coast());
  // A mouse's own system knows a double click, and says so only here.
  on(
    "mousedown",
    ({ detail }) => press?.byMouse && detail > 1 && followLastTap(press, DOUBLE_CLICK_MS),
  );
  return () => stop.abort();
}

function down(event: PointerEvent) {
  if (!event.isPrimary || !(event.target instanceof Element)) return;
  const { clientX: x, clientY: y, pointerId, target } = event;
  const [control, byMouse] = [target.closest(CONTROLS) ?? target, event.pointerType === "mouse"];
  press = {
    x,
    y,
    at: event.timeStamp,
    pointerId,
    control,
    byMouse,
    isSecond: false,
    isDropped: false,
  };
  if (byMouse) return;

  // A touch that stops a fling lands on whatever happened to be passing.
  if (isCoasting()) press.isDropped = true;
  else followLastTap(press, DOUBLE_TAP_MS);
  if (press.isDropped) event.stopPropagation();
}

function followLastTap(second: Press, withinMs: number) {
  if (!lastTap || second.at - lastTap.liftedAt >= withinMs) return;
  const first = lastTap.press;
  const isSameSpot = distance(first, second) < SAME_SPOT_PX;
  const isStillThere = first.control.contains(document.elementFromPoint(first.x, first.y));
  // A finger that has followed a control to a new place means it.
  if (second.control === first.control && (isSameSpot || isStillThere)) {
    second.isSecond = true;
    if (!second.control.hasAttribute("data-repeats")) drop(second);
  } else if (isSameSpot && !isStillThere) {
    drop(second);
  }
}

function move(event: PointerEvent) {
  if (press?.pointerId !== event.pointerId || press.byMouse || press.isDropped) return;
  const hasStrayed = distance(press, { x: event.clientX, y: event.clientY }) > SLOP_PX;
  // A finger that is holding something down may drift.
  if (hasStrayed && press.control.matches("button:not([data-held])")) drop(press);
}

function up(event: PointerEvent) {
  if (press?.pointerId !== event.pointerId) return;
  const wasATap = distance(press, { x: event.clientX, y: event.clientY }) <= SLOP_PX;
  // A dropped tap starts no new wait, or a player who kept tapping would never be heard.
  if (press.isDropped) event.stopPropagation();
  else lastTap = wasATap ? { press, liftedAt: event.timeStamp } : undefined;
}

/** The browser has taken the finger for a scroll, which may go on as a fling once it lifts. */
function cancel({ isTrusted, pointerType }: PointerEvent) {
  if (!isTrusted || pointerType === "mouse") return;
  lastTap = undefined;
  addEventListener("touchend", coast, { capture: true, once: true });
}

function click(event: MouseEvent) {
  // A key or a screen reader clicks with no press.
  if (event.detail === 0) press = undefined;
  if (press && (press.isDropped || !press.control.isConnected)) {
    event.preventDefault();
    event.stopPropagation();
  }
}

function keyDown(event: KeyboardEvent) {
  lastTap = undefined;
  // Enter, held down, would click again and again.
  const isOnAButton = event.target instanceof Element && event.target.matches("button");
  if (event.repeat && event.key === "Enter" && isOnAButton) event.preventDefault();
}

function drop(dropped: Press) {
  dropped.isDropped = true;
  const { pointerId } = dropped;
  dropped.control.dispatchEvent(new PointerEvent("pointercancel", { bubbles: true, pointerId }));
}

const coast = () => (coastsUntil = performance.now() + COASTING_MS);
const isCoasting = () => performance.now() < coastsUntil;
