// What the chamber and the map both draw with. A way is 0 to 3, clockwise from the top of the screen.
import type { Point } from "../../backend/generated/labyrinth";

export const WAYS = [0, 1, 2, 3];

export function towards({ x, y }: Point, way: number): Point {
  return { x: x + ([0, 1, 0, -1][way] ?? 0), y: y + ([-1, 0, 1, 0][way] ?? 0) };
}

/** The way that mostly leads from one point to another. */
export function wayBetween(from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 1 : 3;
  return down > 0 ? 2 : 0;
}

/** The way of a plain press of an arrow key. */
export function wayOfKey(event: KeyboardEvent): number | undefined {
  const way = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"].indexOf(event.key);
  return way < 0 || event.altKey || event.ctrlKey || event.metaKey ? undefined : way;
}

/** A number from 0 to 1 that looks random, and is always the same for the same arguments. */
export function scatter(first: number, second = 0): number {
  const noise = Math.sin(first * 127.1 + second * 311.7 + 1) * 43758.5453;
  return noise - Math.floor(noise);
}

/** Points as an SVG path. */
export const polyline = (points: Point[]) =>
  points.map(({ x, y }, index) => `${index ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");

/** In the order of `WAYS`. */
export const COMPASS_POINTS = ["north", "east", "south", "west"] as const;
