// For a control that follows a finger or a mouse itself.

/** A pointer event, as a handler on an element is given it. */
export type ElementPointerEvent = PointerEvent & { currentTarget: Element };

/** Call on `pointerdown` and `pointermove`. Captures a pointer that comes down, and says whether this one is captured. */
export function holdPointer({ type, currentTarget, pointerId }: ElementPointerEvent): boolean {
  if (type === "pointerdown") currentTarget.setPointerCapture(pointerId);
  return currentTarget.hasPointerCapture(pointerId);
}
