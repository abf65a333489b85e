import { expect, test } from "vitest";
import { contrast } from "./colour";
import { HOUSE_THEME, palette } from "./theme";

const LEVELS = ["00", "40", "77", "b0", "ff"];
const COLOURS = LEVELS.flatMap((r) => LEVELS.flatMap((g) => LEVELS.map((b) => `#${r}${g}${b}`)));

test("contrast matches the WCAG reference values", () => {
  expect(contrast("#000000", "#ffffff")).toBeCloseTo(21);
  expect(contrast("#767676", "#ffffff")).toBeCloseTo(4.54, 2);
});

test("text meets AA on every ground of dark, light and mid-tone themes", () => {
  for (const [index, background] of COLOURS.entries()) {
    for (const accent of [background, "#000000", "#ffffff", COLOURS[(index * 37) % 125] ?? ""]) {
      const colours = palette({ background, accent, primary: accent, headingFont: "" });
      const texts = ["text", "muted", "primary-text", "accent-text", "good", "bad"] as const;
      const ratios = [
        ...(["bg", "halo", "surface", "raised"] as const).flatMap((ground) =>
          texts.map((text) => contrast(colours[`--${text}`], colours[`--${ground}`])),
        ),
        contrast(colours["--on-primary"], accent),
        contrast(colours["--on-accent"], accent),
      ];
      expect(Math.min(...ratios), `${accent} on ${background}`).toBeGreaterThanOrEqual(4.5);
    }
  }
});

test("a mid-tone background leaves its text contrast to spare for a shadow", () => {
  for (const background of COLOURS) {
    const colours = palette({ ...HOUSE_THEME, background });
    expect(contrast(colours["--text"], colours["--bg"]), background).toBeGreaterThanOrEqual(6.5);
  }
});

test("a colour that is already legible is kept", () => {
  expect(palette(HOUSE_THEME)["--bg"]).toBe(HOUSE_THEME.background);
  expect(palette(HOUSE_THEME)["--accent-text"]).toBe(HOUSE_THEME.accent);
});
