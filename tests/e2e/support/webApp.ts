// Steps through the web app's screens.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { newPage, type PageOptions } from "./browser";
import { GAMES, see, tap } from "./frame";
import { enterName, phase, ready } from "./screens";
import type { Site } from "./site";

/** A browser with storage of its own, at home. */
export async function visit(site: Site, name: string, options?: PageOptions): Promise<Page> {
  const page = await newPage(options);
  await page.goto(site.url);
  await enterName(page, name);
  await see(page, "home");
  // Home is shown a moment before the name is stored, and a reload in between would ask for it again.
  await expect.poll(() => page.evaluate(storedProfile)).toContain(JSON.stringify(name));
  return page;
}

/** Runs in the page. */
function storedProfile(): Promise<string> {
  const opening = indexedDB.open(`two-keys ${new URL(".", location.href).pathname}`);
  return new Promise((resolve) => {
    opening.onsuccess = () => {
      const reading = opening.result
        .transaction("documents")
        .objectStore("documents")
        .get("profile");
      reading.onsuccess = () => (opening.result.close(), resolve(String(reading.result)));
    };
  });
}

/** In the same browser as `page`, which may be closed. */
export async function anotherTab(page: Page, url: string): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

/** Opens a table, agreeing to the internet if asked, and gives what its QR code holds. */
export async function host(page: Page): Promise<string> {
  await tap(page, "host");
  const agree = page.getByTestId("agree-to-internet");
  await agree.or(page.getByTestId("qr-code")).waitFor();
  if (await agree.isVisible()) await agree.click();
  return invitation(page);
}

export async function invitation(page: Page): Promise<string> {
  await see(page, "spoken-code");
  return page.getByTestId("invitation-link").inputValue();
}

/** A browser that has never seen Two Keys follows an invitation, as from a camera. */
export async function follow(link: string, name: string, options?: PageOptions): Promise<Page> {
  const page = await newPage(options);
  await page.goto(link);
  await enterName(page, name);
  await see(page, "library");
  return page;
}

/** Adds one of GAMES, perhaps under another id, from home or the library. */
export async function addGame(page: Page, game: string, id = game): Promise<void> {
  const text = readFileSync(join(GAMES, `${game}.yaml`), "utf8").replace(game, id);
  const file = { name: `${id}.yaml`, mimeType: "text/yaml", buffer: Buffer.from(text) };
  await tap(page, "open-settings", "settings-add-game");
  await page.getByTestId("game-file").setInputFiles(file);
  await see(page, `added-${id}`);
  await tap(page, "back");
}

/** Starts a game with the first page in role A, and turns every key. */
export async function begin(game: string, first: Page, ...others: Page[]): Promise<void> {
  await tap(first, `game-${game}`);
  await first.getByTestId("role-A").check();
  await tap(first, "start");
  await ready(first, ...others);
}

/** Walks the corridor of `short-maze`. */
export async function walkEast(page: Page, steps = 4): Promise<void> {
  for (let step = 0; step < steps; step++) {
    await tap(page, "go-east");
    await page.locator("[data-testid=chamber][aria-busy=true]").waitFor({ state: "detached" });
  }
}

/** From home to the ending of `short-maze`, on one device. */
export async function winOnOneDevice(page: Page, id = "short-maze"): Promise<void> {
  await addGame(page, "short-maze", id);
  await tap(page, "one-device", "pass-and-play");
  await begin(id, page);
  await walkEast(page);
  await phase(page, "won");
}

/** From home or the library. */
export async function countKeys(page: Page): Promise<number> {
  await page.waitForFunction(() => performance.getEntriesByName("ready to play").length > 0);
  await tap(page, "open-keyring");
  await see(page, "keyring");
  const count = await page.getByTestId("key-won").count();
  await tap(page, "back");
  return count;
}

/** Resolves once the service worker has the whole app. */
export async function keptOffline(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}
