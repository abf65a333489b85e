// Where the marks of a dial go, and which of some points a finger is nearest.

export type Point = readonly [x: number, y: number];

export interface DialFace {
  /** Degrees clockwise from the top, for each value. */
  angles: number[];
  /** From the knob's middle, in px. */
  marks: Point[];
  markWidth: number;
  width: number;
  /** How far the face reaches above and below the knob's middle. */
  above: number;
  below: number;
}

const TARGET = 44;
const KNOB = 36;
/** What a clue has inside it on the narrowest phone. */
const ROOM = 252;

/** Null if the values are too long or too many to stand round the knob. */
export function dialFace(values: string[]): DialFace | null {
  const markWidth = Math.max(TARGET, ...values.map((value) => value.length * 8 + 8));
  const step = Math.min(70, 360 / values.length);
  const angles = values.map(
    (_, at) => (values.length > 5 ? at : at - (values.length - 1) / 2) * step,
  );
  for (let radius = KNOB + TARGET / 2 + 4; radius < ROOM / 2; radius += 2) {
    const marks = angles.map((angle) => onCircle(angle, radius));
    const areApart = ([x, y]: Point, at: number) =>
      (Math.abs(x) >= KNOB + markWidth / 2 || Math.abs(y) >= KNOB + TARGET / 2 - 8) &&
      marks
        .slice(0, at)
        .every(([a, b]) => Math.abs(a - x) >= markWidth || Math.abs(b - y) >= TARGET);
    if (!marks.every(areApart)) continue;
    const width = 2 * Math.max(...marks.map(([x]) => Math.abs(x))) + markWidth;
    const heights = marks.map(([, y]) => y);
    const [above, below] = [-Math.min(...heights), Math.max(...heights)].map((reach) =>
      Math.max(KNOB + 4, reach + TARGET / 2),
    ) as [number, number];
    return width <= ROOM ? { angles, marks, markWidth, width, above, below } : null;
  }
  return null;
}

export function onCircle(degrees: number, radius: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [Math.sin(angle) * radius, -Math.cos(angle) * radius];
}

export function nearest(points: readonly Point[], [x, y]: Point): number {
  const distances = points.map(([a, b]) => Math.hypot(a - x, b - y));
  return distances.indexOf(Math.min(...distances));
}
