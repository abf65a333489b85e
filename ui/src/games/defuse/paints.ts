// How each named colour is drawn. Every one has a pattern of its own, so that none depends on hue.
import { wordMessage } from "../../words";

export interface Paint {
  fill: string;
  /** Readable on `fill`. */
  ink: string;
  /** The `stroke-dasharray` of a wire's tracer thread. */
  tracer: string;
  /** A CSS background of `fill` under its pattern. */
  surface: string;
}

/** A colour that an author made up is drawn grey, beside its name. */
export function paint(color: string): Paint {
  return PAINTS.get(color.toLowerCase()) ?? GREY;
}

/** As the manual words it. */
export function colorName(color: string): string {
  return wordMessage({ id: "defuse-color", args: { color_name: color } }, color);
}

export function isPaint(color: string): boolean {
  return PAINTS.has(color.toLowerCase());
}

type Pattern = (mark: string) => string;

const lines =
  (...angles: number[]): Pattern =>
  (mark) =>
    angles
      .map((angle) => `repeating-linear-gradient(${angle}deg, ${mark} 0 2px, #0000 2px 8px)`)
      .join();
const dots =
  (radius: number): Pattern =>
  (mark) =>
    `radial-gradient(${mark} ${radius}px, #0000 ${radius + 0.6}px) 0 0 / 8px 8px`;
const checks: Pattern = (mark) =>
  `repeating-conic-gradient(${mark} 0 25%, #0000 0 50%) 0 0 / 10px 10px`;
const rings: Pattern = (mark) => `repeating-radial-gradient(circle, ${mark} 0 2px, #0000 2px 8px)`;
const plain: Pattern = () => "none";

function mixed(fill: string, ink: string, tracer: string, pattern: Pattern): Paint {
  return { fill, ink, tracer, surface: `${pattern(`${ink}30`)}, ${fill}` };
}

const [LIGHT, DARK] = ["#ffffff", "#16130f"];
const GREY = mixed("#a3a7ad", DARK, "1 4", dots(1));
const PAINTS = new Map([
  ["red", mixed("#d1261c", LIGHT, "9 9", lines(45))],
  ["blue", mixed("#1f5fd6", LIGHT, "0 9", dots(1.8))],
  ["yellow", mixed("#f7cd1f", DARK, "20 7", lines(0))],
  ["green", mixed("#17803d", LIGHT, "12 6 0 6", lines(0, 90))],
  ["white", mixed("#f4f1ea", DARK, "0 999", plain)],
  ["black", mixed("#17171a", LIGHT, "999 0", lines(90))],
  ["orange", mixed("#f58a1f", DARK, "4 7", lines(135))],
  ["purple", mixed("#7a3cc2", LIGHT, "0 5 0 16", checks)],
  ["pink", mixed("#f59ac1", DARK, "12 5 0 5 0 5", rings)],
  ["brown", mixed("#7a4a26", LIGHT, "30 14", lines(45, 135))],
  ["grey", GREY],
  ["gray", GREY],
]);
