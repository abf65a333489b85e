// Arithmetic for whatever is drawn or dragged.

export type Point = { x: number; y: number };

export const distance = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y);

export const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));
