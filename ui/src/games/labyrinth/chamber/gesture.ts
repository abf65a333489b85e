// Reads a touch on the chamber as a way to go.
import type { Point } from "../../../backend/generated/labyrinth";
import { distance } from "../../../kit/geometry";
import { wayBetween } from "../geometry";

const SWIPE_PX = 28;
/** Anything between a tap and a swipe could be either, and is ignored. */
const TAP_PX = 8;

/** The way of a swipe, or of a tap in the mouth of a passage. A tap anywhere else is no step. */
export function wayOfGesture(
  from: Point,
  to: Point,
  scene: Point & { width: number },
): number | undefined {
  if (distance(from, to) >= SWIPE_PX) return wayBetween(from, to);
  const centre = { x: scene.x + scene.width / 2, y: scene.y + scene.width / 2 };
  const offsets = [to.x - centre.x, to.y - centre.y].map((px) => Math.abs(px) / scene.width);
  const isInMouth = Math.max(...offsets) > 0.27 && Math.min(...offsets) < 0.16;
  return isInMouth && distance(from, to) < TAP_PX ? wayBetween(centre, to) : undefined;
}
