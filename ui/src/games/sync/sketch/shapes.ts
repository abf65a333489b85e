// A stroke in words, for someone who cannot see it.
import { distance, type Point } from "../../../kit/geometry";
import { t } from "../../../words";
import { pointsOf, type Stroke } from "./strokes";

export function describeStroke(stroke: Stroke): string {
  const points = pointsOf(stroke);
  const [first = { x: 0, y: 0 }] = points;
  const last = points.at(-1) ?? first;
  const length = points.reduce(
    (sum, point, at) => sum + distance(point, points[at - 1] ?? point),
    0,
  );
  const [across, down] = [span(points.map(({ x }) => x)), span(points.map(({ y }) => y))];
  const where = zone({ x: across.middle, y: down.middle });
  const [width, height] = [across.size, down.size];

  if (length < 4) return t("ui-sync-shape-dot", { where });
  const gap = distance(first, last);
  if (gap < length / 6) return t("ui-sync-shape-loop", { where, width, height });
  const ends = { from: zone(first), to: zone(last) };
  return gap > 0.93 * length
    ? t("ui-sync-shape-line", { ...ends, length: Math.round(gap) })
    : t("ui-sync-shape-curve", { ...ends, width, height });
}

function span(values: number[]) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return { middle: (low + high) / 2, size: high - low };
}

/** Which ninth of the napkin, numbered as a page is read. */
const zone = ({ x, y }: Point) =>
  t("ui-sync-zone", { zone: 1 + Math.floor(x / 33.4) + 3 * Math.floor(y / 33.4) });
