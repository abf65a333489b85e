// Places on the dial, which runs from 0 on the left to 100 on the right, about a hub at the origin.
import { clamp } from "../../../kit/geometry";

/** The widest gap in each scoring band, from the middle out. */
export const BANDS = [6, 13, 20] as const;

const onDial = (place: number) => clamp(place, 0, 100);

/** Clockwise from straight up. */
export const degrees = (place: number) => (place - 50) * 1.8;

/** The place in this direction from the hub, where y runs down. Below the hub, it is the nearer end. */
export const placeToward = (x: number, y: number) =>
  Math.round(onDial(50 + (100 * Math.atan2(x, -y)) / Math.PI));

/** The SVG path of the slice that holds every whole place within `gap` of the mark. */
export function wedge(mark: number, gap: number, radius: number): string {
  const [from, to] = [mark - gap - 0.5, mark + gap + 0.5].map((place) => {
    const angle = (Math.PI * onDial(place)) / 100;
    return `${-radius * Math.cos(angle)} ${-radius * Math.sin(angle)}`;
  });
  return `M0 0L${from}A${radius} ${radius} 0 0 1 ${to}z`;
}

/** How a guess did, by the band that it is in. */
export function closeness(gap: number) {
  const band = BANDS.findIndex((widest) => gap <= widest);
  return (["full", "close", "edge"] as const)[band] ?? "wide";
}
