// A finger's path made into a few whole-numbered points, and those points made into a smooth line again.
import { clamp, distance, type Point } from "../../../kit/geometry";

/** `[x, y, x, y, …]`, from the top left. */
export type Stroke = number[];

/** The last coordinate on either axis. */
export const EDGE = 99;
/** The napkin shows this much beyond the coordinates, all round. */
export const HEM = 6;
/** A point this near the line between its neighbours adds nothing. */
const TOLERANCE = 0.6;
/** The cosine of the sharpest turn that is drawn as a curve. */
const CORNER = 0.4;

export const onNapkin = ({ x, y }: Point): Point => ({
  x: clamp(x, 0, EDGE),
  y: clamp(y, 0, EDGE),
});

export const pointsOf = (stroke: Stroke): Point[] =>
  stroke.flatMap((x, at) => (at % 2 ? [] : { x, y: stroke[at + 1] ?? 0 }));

export const countPoints = (strokes: Stroke[]) => strokes.flat().length / 2;

export function toStroke(path: Point[]): Stroke {
  const whole = simplify(path).map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
  return whole
    .filter((point, at) => at === 0 || distance(point, whole[at - 1] ?? point) > 0)
    .flatMap(({ x, y }) => [x, y]);
}

/** Ramer, Douglas and Peucker's method. */
function simplify(path: Point[]): Point[] {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last || path.length < 3) return path;
  const gaps = path.map((point) => distanceToSegment(point, first, last));
  const widest = Math.max(...gaps);
  if (widest <= TOLERANCE) return [first, last];
  const at = gaps.indexOf(widest);
  return [...simplify(path.slice(0, at + 1)), ...simplify(path.slice(at)).slice(1)];
}

function distanceToSegment(point: Point, a: Point, b: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1);
  const share = clamp(along, 0, 1);
  return distance(point, { x: a.x + share * dx, y: a.y + share * dy });
}

/** An SVG path through every point, which rounds gentle turns and keeps corners. */
export function pathOf(points: Point[]): string {
  const [first] = points;
  if (!first) return "";
  const handles = points.map((point, at) => handle(points[at - 1], point, points[at + 1]));
  const curves = points.slice(1).map((to, at) => {
    const [from = to, out = NONE, into = NONE] = [points[at], handles[at], handles[at + 1]];
    return `C${from.x + out.x} ${from.y + out.y} ${to.x - into.x} ${to.y - into.y} ${to.x} ${to.y}`;
  });
  // A path needs some length for its round cap to show as a dot.
  return `M${first.x} ${first.y}${curves.join("") || "h0.1"}`;
}

const NONE: Point = { x: 0, y: 0 };

function handle(before: Point | undefined, point: Point, after: Point | undefined): Point {
  if (!before || !after) return NONE;
  const [into, out] = [distance(before, point), distance(point, after)];
  if (into === 0 || out === 0) return NONE;
  const a = { x: (point.x - before.x) / into, y: (point.y - before.y) / into };
  const b = { x: (after.x - point.x) / out, y: (after.y - point.y) / out };
  if (a.x * b.x + a.y * b.y < CORNER) return NONE;
  const reach = Math.min(into, out) / 3 / Math.hypot(a.x + b.x, a.y + b.y);
  return { x: (a.x + b.x) * reach, y: (a.y + b.y) * reach };
}
