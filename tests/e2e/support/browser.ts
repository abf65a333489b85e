// Chromium pages that fail their test on any console error or content security policy violation.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, extname, join, resolve } from "node:path";
import { chromium, type Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { followDownloads } from "./downloads";
import { addLag } from "./lag";
import { perFile } from "./perFile";

export type Size = { width: number; height: number };

export const PHONE: Size = { width: 390, height: 844 };

export interface PageOptions {
  size?: Size;
  /** Keeps animations on. By default a page asks for reduced motion, which is quicker. */
  motion?: boolean;
  /** The system's language. */
  locale?: string;
  /** Console errors that the test causes on purpose. */
  expectedErrors?: RegExp;
}

/** A blank page with storage of its own. */
export async function newPage({ size = PHONE, motion, locale, expectedErrors }: PageOptions = {}) {
  const context = await (
    await browser()
  ).newContext({
    viewport: size,
    locale,
    hasTouch: true,
    reducedMotion: motion ? "no-preference" : "reduce",
  });
  context.setDefaultTimeout(20_000);
  const page = await context.newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
  });
  followDownloads(page);
  await page.addInitScript(() => {
    addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
      console.error(`Blocked by ${violatedDirective}: ${blockedURI}`),
    );
  });
  if (process.env.TWO_KEYS_UI) await serveUiFrom(resolve(process.env.TWO_KEYS_UI), page);
  await addLag(page);
  onTestFinished(async () => {
    await context.close();
    expect([...new Set(errors)].filter((error) => !expectedErrors?.test(error))).toEqual([]);
  });
  return page;
}

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-proxy-server",
];

/** Each page has a context of its own, so the tests that share a Chromium share no storage. */
const browser = perFile(async (atEnd) => {
  const launched = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  atEnd(() => launched.close());
  return launched;
});

function findChromium(): string {
  const names = ["chromium", "chromium-browser", "google-chrome", "chromium-headless-shell"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  if (!found) throw new Error("Chromium was not found. Put it on PATH, or set CHROMIUM.");
  return found;
}

/**
 * Takes the UI from a fresh `vite build` instead of the binary, which spares a Rust build.
 * The page itself still comes from the host, so its script and stylesheet are pointed at the fresh ones.
 */
async function serveUiFrom(folder: string, page: Page) {
  const fresh = readFileSync(join(folder, "index.html"), "utf8").match(/\/assets\/[^"]+/g) ?? [];
  await page.route("**/assets/*", (route) => {
    const path = join(folder, new URL(route.request().url()).pathname);
    if (existsSync(path)) return route.fulfill({ path });
    const [type, rule] = path.endsWith(".css") ? ["css", "@import"] : ["javascript", "import"];
    const entries = fresh.filter((entry) => extname(entry) === extname(path));
    const body = entries.map((entry) => `${rule} "${entry}";`).join("");
    return route.fulfill({ body, contentType: `text/${type}` });
  });
}
