// The line that a trace draws. Every one has as many points, so that one can glide into the next.
import type { Shape, Trace } from "../../../../backend/generated/defuse";

export const [LEFT, WIDTH, FLOOR, LEVEL] = [24, 264, 156, 28];
const POINTS = 240;

/** How high one peak stands, from 0 to 1, at each part of its width. */
const OUTLINES: Record<Shape, (along: number) => number> = {
  wave: (along) => (1 - Math.cos(2 * Math.PI * along)) / 2,
  square: (along) => Number(along >= 0.25 && along < 0.75),
  zigzag: (along) => 1 - Math.abs(2 * along - 1),
  arches: (along) => Math.sqrt(1 - (2 * along - 1) ** 2),
  ramp: (along) => along,
};

export function pathOf({ shape, peaks, height }: Trace): string {
  const points = Array.from({ length: POINTS + 1 }, (_, at) => {
    const rise = OUTLINES[shape](((at * peaks) % POINTS) / POINTS) * height * LEVEL;
    return `${(LEFT + (at * WIDTH) / POINTS).toFixed(1)} ${(FLOOR - rise).toFixed(1)}`;
  });
  return `M${points.join("L")}`;
}
