// Tells taps from drags and pinches on the map.
import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";
import type { Point } from "../../../backend/generated/labyrinth";
import { distance } from "../../../kit/geometry";
import type { Camera } from "./camera.svelte";

/** Points are in the map's units. */
export interface Tool {
  tap(point: Point): void;
  /** Starts a drag, or gives null to let it pan the map. */
  drag(from: Point): { move(to: Point): void; end(keep: boolean): void } | null;
}

/** A finger that moves less than this many pixels has tapped. */
const SLOP = 8;

export function gestures(camera: Camera, tool: () => Tool): Attachment<HTMLElement> {
  return (element) => {
    const fingers = new Map<number, Point>();
    const onMap = (point: Point) => camera.onMap(point, element.getBoundingClientRect());
    const pointOf = ({ clientX: x, clientY: y }: MouseEvent) => ({ x, y });
    let isTap = false;
    let drag: ReturnType<Tool["drag"]> = null;

    function endDrag(keep: boolean) {
      drag?.end(keep);
      [drag, isTap] = [null, false];
    }

    function press(event: PointerEvent) {
      if (event.button !== 0) return;
      element.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, pointOf(event));
      endDrag(false);
      isTap = fingers.size === 1;
    }

    function move(event: PointerEvent) {
      const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
      if (!from || (isTap && distance(from, to) < SLOP)) return;
      if (isTap) [drag, isTap] = [tool().drag(onMap(from)), false];
      fingers.set(event.pointerId, to);
      const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
      if (other) {
        const between = ({ x, y }: Point) => onMap({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
        camera.move(
          between(from),
          between(to),
          distance(to, other) / Math.max(1, distance(from, other)),
        );
      } else if (drag) drag.move(onMap(to));
      else camera.move(onMap(from), onMap(to));
    }

    function lift(event: PointerEvent) {
      if (!fingers.delete(event.pointerId)) return;
      if (isTap && event.type === "pointerup") tool().tap(onMap(pointOf(event)));
      endDrag(true);
    }

    function wheel(event: WheelEvent) {
      event.preventDefault();
      const point = onMap(pointOf(event));
      camera.move(point, point, Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 400)));
    }

    const stops = [
      on(element, "pointerdown", press),
      on(element, "pointermove", move),
      on(element, "pointerup", lift),
      on(element, "pointercancel", lift),
      on(element, "wheel", wheel, { passive: false }),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
