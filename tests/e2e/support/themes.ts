// Dresses the screen on show in other games' themes. A theme reaches the screen only as CSS properties.
import type { Page } from "playwright-core";
import type { Theme } from "../../../ui/src/backend/generated/protocol";
import { themeStyle } from "../../../ui/src/kit/theme";
import { Pipe } from "./pipe";

export type Themes = Record<string, Theme>;

/** The built-in themes are all dark. These are the worst that an author can choose, in the remaining heading faces. */
export const HARD_THEMES = {
  light: { background: "#fdf8ee", primary: "#f2d0d8", accent: "#ffe066", headingFont: "Doto" },
  // Either side of where text turns from black to white, each with a primary as close to its text as can be.
  grey: { background: "#767676", primary: "#000000", accent: "#757575", headingFont: "Caveat" },
  slate: { background: "#747474", primary: "#ffffff", accent: "#ffffff", headingFont: "Doto" },
  black: {
    background: "#000000",
    primary: "#777777",
    accent: "#10104a",
    headingFont: "Atkinson Hyperlegible",
  },
} satisfies Themes;

let builtIn: Themes | undefined;

/** The host gives the list, so a new game needs no change here. */
export async function builtInThemes(): Promise<Themes> {
  if (builtIn) return builtIn;
  const games = await new Pipe().until(({ library }) => (library.length > 0 ? library : null));
  return (builtIn = Object.fromEntries(games.map(({ id, theme }) => [id, theme])));
}

/** Calls `look` in each theme, and then puts the screen's own back. A screen with no game on it is left alone. */
export async function inEachTheme(
  page: Page,
  themes: Themes,
  look: (theme: string) => Promise<void>,
): Promise<void> {
  const wearers = await page.evaluateHandle(() => {
    const themed = document.querySelector("[data-testid=seat]") ? "main" : "main [style*='--bg']";
    const elements = document.querySelectorAll<HTMLElement>(themed);
    return [...elements].map(({ style }) => ({ style, own: style.cssText }));
  });
  if (await wearers.evaluate((all) => all.length === 0)) return;
  for (const [name, theme] of Object.entries(themes)) {
    await wearers.evaluate(
      (all, properties) => {
        for (const { style } of all)
          for (const [property, value] of properties) style.setProperty(property, value);
      },
      Object.entries(themeStyle(theme)),
    );
    await look(name);
  }
  await wearers.evaluate((all) => all.forEach(({ style, own }) => (style.cssText = own)));
}
