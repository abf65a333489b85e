// Mixing and WCAG contrast for `#rrggbb` colours.

export const WHITE = "#ffffff";
export const BLACK = "#000000";

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a, b) / Math.min(a, b);
}

/** `from` moved towards `to` by `amount`, from 0 to 1. */
export function mix(from: string, to: string, amount: number): string {
  const mixed = [0, 1, 2].map((n) => channel(from, n) * (1 - amount) + channel(to, n) * amount);
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

/** Black or white, whichever stands out more on `ground`. */
export function opposite(ground: string): string {
  return contrast(ground, WHITE) >= contrast(ground, BLACK) ? WHITE : BLACK;
}

/** The nearest tint or shade of `colour` that reaches `ratio` on every ground, or else black or white. */
export function legible(colour: string, grounds: [string, ...string[]], ratio = 4.6): string {
  const pole = opposite(grounds[0]);
  for (let step = 0; step < 50; step++) {
    const candidate = mix(colour, pole, step / 50);
    if (grounds.every((ground) => contrast(candidate, ground) >= ratio)) return candidate;
  }
  return pole;
}

function channel(colour: string, index: number): number {
  return parseInt(colour.slice(1 + index * 2, 3 + index * 2), 16);
}

function luminance(colour: string): number {
  const linear = (index: number) => {
    const value = channel(colour, index) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2);
}
