// Turns a game's three colours into a full palette whose text meets WCAG AA, whatever the author chose.
import type { Theme } from "../backend/generated/protocol";
import { BLACK, WHITE, contrast, legible, mix, opposite } from "./colour";

/** Warm near-black and brass: the look outside any game. */
export const HOUSE_THEME: Theme = {
  primary: "#8c3f24",
  accent: "#e3b45f",
  background: "#15100c",
  headingFont: "Playfair Display",
};

const IVORY = "#f8f0de";

/** Every colour that a theme defines, by CSS variable. */
export function palette({ primary, accent, background: chosen }: Theme) {
  const pole = opposite(chosen);
  const dark = pole === WHITE;
  // On a mid-tone even black or white text fails under a shadow, so such a ground moves away from the text.
  const clearOfText = (ground: string) => legible(ground, [pole], 6.5);
  const background = clearOfText(chosen);
  const halo = clearOfText(mix(background, primary, 0.15));
  // So do the surfaces on it, where there is little contrast to spare.
  const roomy = contrast(background, pole) >= 9;
  const lift = roomy ? mix(dark ? IVORY : pole, primary, 0.4) : dark ? BLACK : WHITE;
  const surface = mix(background, lift, 0.07);
  const raised = mix(background, lift, 0.13);
  const grounds: [string, ...string[]] = [background, halo, surface, raised];
  const text = legible(dark ? IVORY : mix(pole, background, 0.15), grounds, 10);
  // A shadow takes contrast from dark text only.
  const asText = (colour: string) => legible(colour, grounds, dark ? 4.6 : 5.5);
  return {
    "--bg": background,
    "--halo": halo,
    "--surface": surface,
    "--raised": raised,
    "--line": mix(background, text, 0.17),
    "--outline": legible(mix(background, text, 0.3), grounds, 3),
    "--text": text,
    "--muted": legible(mix(text, background, 0.32), grounds, 5.5),
    "--primary": primary,
    "--on-primary": legible(mix(opposite(primary), primary, 0.08), [primary]),
    "--primary-text": asText(primary),
    "--accent": accent,
    "--on-accent": legible(mix(opposite(accent), accent, 0.12), [accent], 7),
    "--accent-text": asText(accent),
    "--good": asText("#6fcf8f"),
    "--bad": asText("#ff8672"),
  };
}

/** Every CSS property that a theme sets. */
export function themeStyle(theme: Theme): Record<string, string> {
  return {
    ...palette(theme),
    "--font-heading": headingFont(theme.headingFont),
    "color-scheme": opposite(theme.background) === WHITE ? "dark" : "light",
    color: "var(--text)",
  };
}

/** Puts a theme on an element: `<div {@attach themed(theme)}>`. */
export function themed(theme: Theme) {
  return ({ style }: HTMLElement) => {
    for (const [name, value] of Object.entries(themeStyle(theme))) style.setProperty(name, value);
  };
}

const HEADING_FONTS = new Map([
  ["jetbrains mono", "mono"],
  ["special elite", "typewriter"],
  ["caveat", "hand"],
  ["doto", "dots"],
  ["atkinson hyperlegible", "body"],
  ["atkinson hyperlegible next", "body"],
]);

/** A face that is not bundled falls back to the display serif. */
function headingFont(name: string): string {
  return `var(--font-${HEADING_FONTS.get(name.trim().toLowerCase()) ?? "display"})`;
}
