// Holds the screen on show to WCAG 2.2 AA, to no sideways scroll, and to targets of 44 px.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type axe from "axe-core";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { PHONE } from "./browser";
import { faintText } from "./painted";
import { settle, shot } from "./screens";
import { builtInThemes, HARD_THEMES, inEachTheme, type Themes } from "./themes";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const SIZES = [{ width: 320, height: 568 }, PHONE, { width: 1280, height: 800 }];
const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
/** Of axe-core's rules, the only ones that a theme can break. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** Set by `scripts/test looks`, which has the time to photograph each screen and to try it in every theme. */
export const IS_THOROUGH = Boolean(process.env.THOROUGH);
/** The time limit of a test that audits many screens. */
export const LONG = { timeout: IS_THOROUGH ? 1_800_000 : 400_000 };

/** Fails the test, without stopping it, on each fault of the screen at its present size. */
export async function audit(page: Page, name = "screen"): Promise<void> {
  await report(page, name, RULES, IS_THOROUGH);
}

/**
 * Audits at 320 px, in a light theme too. A thorough run tries every theme at 320, 390 and 1280 px.
 * With SHOTS set, it saves shots/<name>-<width>.png at each.
 */
export async function auditEverySize(page: Page, name: string): Promise<void> {
  await atEverySize(page, async (width) => {
    if (process.env.SHOTS) await shot(page, `${name}-${width}`);
    await audit(page, name);
    if (IS_THOROUGH) {
      await auditInThemes(page, name, await builtInThemes(), false);
      await auditInThemes(page, name, HARD_THEMES, width === PHONE.width);
    } else if (width === 320) {
      await auditInThemes(page, name, { light: HARD_THEMES.light }, false);
    }
  });
}

export async function atEverySize(page: Page, look: (width: number) => Promise<void>) {
  const before = page.viewportSize() ?? PHONE;
  for (const size of IS_THOROUGH || process.env.SHOTS ? SIZES : SIZES.slice(0, 1)) {
    await page.setViewportSize(size);
    await look(size.width);
  }
  await page.setViewportSize(before);
}

function auditInThemes(page: Page, name: string, themes: Themes, byPixels: boolean) {
  return inEachTheme(page, themes, async (theme) => {
    if (byPixels && process.env.SHOTS) await shot(page, `${name}-in-${theme}`);
    await report(page, `${name}, in the ${theme} theme,`, COLOUR_RULES, byPixels);
  });
}

async function report(page: Page, name: string, rules: string[], byPixels: boolean) {
  await settle(page);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const faults = [...(await page.evaluate(runAxe, rules)), ...(await page.evaluate(layoutFaults))];
  if (byPixels) faults.push(...(await faintText(page)));
  expect.soft(faults, `${name} at ${page.viewportSize()?.width} px`).toEqual([]);
}

/** Runs in the page. axe-core passes any text that lies on a gradient, so the faint glow behind a seat is put out. */
async function runAxe(runOnly: string[]): Promise<string[]> {
  const { run } = Reflect.get(window, "axe") as typeof axe;
  const noGlow = new CSSStyleSheet();
  noGlow.replaceSync(`:is([data-testid=seat], [data-testid=board]) > * {
    background-image: none !important;
  }`);
  document.adoptedStyleSheets.push(noGlow);
  const { violations } = await run({ runOnly, preload: false, resultTypes: ["violations"] });
  document.adoptedStyleSheets.pop();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
  );
}

/** Runs in the page. What is meant to be wider than the screen is marked `data-scrolls-sideways`. */
function layoutFaults(): string[] {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const describe = (element: Element) => element.outerHTML.slice(0, 120);
  const faults: string[] = [];
  for (const element of root.querySelectorAll("*")) {
    const { width, height } = element.getBoundingClientRect();
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    if (element.closest(".visually-hidden, [inert]")) continue;

    const scrolls = /auto|scroll/.test(getComputedStyle(element).overflow);
    const excess = element.scrollWidth - element.clientWidth;
    if (
      scrolls &&
      excess > 1 &&
      !element.matches("[data-scrolls-sideways], [role=tablist], textarea")
    ) {
      faults.push(`${excess} px too wide: ${describe(element)}`);
    }

    const targets =
      "button, a[href], input, select, textarea, summary, [role=button], [role=slider]";
    if (element.matches(targets) && Math.min(width, height) < 43.5) {
      const label = element.closest("label")?.getBoundingClientRect();
      if (label && Math.min(label.width, label.height) >= 43.5) continue;
      faults.push(`target of ${Math.round(width)}x${Math.round(height)}: ${describe(element)}`);
    }
  }
  if (document.body.scrollWidth > innerWidth) faults.push("the page is wider than the window");
  return faults;
}
