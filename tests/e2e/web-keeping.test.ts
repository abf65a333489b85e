// What the web app keeps: itself for offline use, and its player's keys whatever happens to a tab.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { readCodeAndBegin, sitWithNoLink, tellWord } from "./players/aloud";
import { auditEverySize, LONG, phase, ready } from "./support";
import { IS_THOROUGH } from "./support/audit";
import { newPage } from "./support/browser";
import { photo } from "./support/photos";
import { expectText, see, tap } from "./support/frame";
import { enterName } from "./support/screens";
import { serveSite } from "./support/site";
import {
  addGame,
  anotherTab,
  begin,
  countKeys,
  follow,
  host,
  invitation,
  keptOffline,
  visit,
  walkEast,
  winOnOneDevice,
} from "./support/webApp";

const expectPage = (page: Page) => expect.poll(() => page.locator("main").innerText());

/** The page finds the version that has been deployed, and is then hidden for a moment. */
async function putAwayWithANewVersion(page: Page) {
  await page.evaluate(() => void document.dispatchEvent(new Event("visibilitychange")));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    Reflect.deleteProperty(document, "hidden");
    document.dispatchEvent(new Event("visibilitychange"));
  });
}

test("after one visit it can be installed, and a game is won with no network", async () => {
  const site = await serveSite();
  const first = await visit(site, "Sam");
  await keptOffline(first);
  const session = await first.context().newCDPSession(first);
  const { errors, data = "" } = await session.send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  await session.send("Network.clearBrowserCache");
  await first.close();
  site.takeDown();
  await first.context().setOffline(true);

  const page = await anotherTab(first, site.url);
  await winOnOneDevice(page);
  await tap(page, "leave", "back");
  await auditEverySize(page, "web-home");
  await tap(page, "open-install");
  await auditEverySize(page, "web-install");
});

test("two pages that are offline win a game by a spoken code, through a reload", async () => {
  const site = await serveSite();
  const [sam, alex] = [await visit(site, "Sam"), await visit(site, "Alex")];
  for (const page of [sam, alex]) await keptOffline(page);
  site.takeDown();
  for (const page of [sam, alex]) {
    await page.context().setOffline(true);
    await addGame(page, "short-maze");
  }
  await sitWithNoLink(sam, "Alex", "choose");
  await sitWithNoLink(alex, "Sam", "enter");
  await tap(sam, "game-short-maze", "start");
  await readCodeAndBegin(sam, alex);
  await walkEast(sam);
  await alex.reload();
  await ready(alex);
  await tellWord(sam, alex);
  for (const page of [sam, alex]) await see(page, "award");
});

test("a key that was shown survives its tab being killed", LONG, async () => {
  const site = await serveSite();
  let page = await visit(site, "Sam");
  for (let round = 1; round <= (IS_THOROUGH ? 50 : 2); round++) {
    await addGame(page, "short-maze", `maze-${round}`);
    await tap(page, "one-device", "pass-and-play");
    await begin(`maze-${round}`, page);
    await walkEast(page, 3);
    // The page stops dead in the task that draws the key.
    const session = await page.context().newCDPSession(page);
    await session.send("Debugger.enable");
    const stopped = new Promise((resolve) => session.once("Debugger.paused", resolve));
    await page.evaluate(`new MutationObserver(() => {
      if (document.querySelector("[data-testid=award]")) debugger;
    }).observe(document.body, { childList: true, subtree: true })`);
    tap(page, "go-east").catch(() => undefined);
    await stopped;
    session.send("Page.crash").catch(() => undefined);
    await page.waitForEvent("crash");
    await page.close();

    page = await anotherTab(page, site.url);
    expect(await countKeys(page)).toBe(round);
  }
});

test("a second tab is kept out, and can take over in mid-game", async () => {
  const site = await serveSite();
  const first = await visit(site, "Sam");
  await addGame(first, "short-maze");
  await tap(first, "one-device", "pass-and-play");
  await begin("short-maze", first);
  await walkEast(first, 2);

  const second = await anotherTab(first, site.url);
  await expectText(second, "cannot-start").toContain("another tab");
  await auditEverySize(second, "web-second-tab");
  await tap(second, "remedy");
  await expectText(first, "cannot-start").toContain("another tab");
  await tap(second, "one-device", "pass-and-play", "continue-short-maze", "ready");
  await walkEast(second, 2);
  await phase(second, "won");
});

test("with the quota full a key shows as unsaved, and is saved once there is room", async () => {
  const site = await serveSite();
  const page = await visit(site, "Sam");
  await addGame(page, "short-maze");
  await tap(page, "one-device", "pass-and-play");
  await begin("short-maze", page);
  // Chromium's own override of a quota is noticed only some time later.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    Object.assign(window, { makeRoom: () => (IDBObjectStore.prototype.put = put) });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await walkEast(page);
  await see(page, "unsaved");
  await expectPage(page).toMatch(/full/);
  await auditEverySize(page, "web-quota");

  await keptOffline(page);
  await tap(page, "leave", "back");
  await see(page, "home");
  site.deploy("Second");
  await putAwayWithANewVersion(page);
  await page.evaluate("void makeRoom()");
  await page.getByTestId("notices").waitFor({ state: "detached" });
  expect(await page.title()).toBe("Two Keys");
  await page.close();
  const next = await anotherTab(page, site.url);
  await expect.poll(() => next.title().catch(() => "")).toBe("Second");
  expect(await countKeys(next)).toBe(1);
});

test("a browser that keeps nothing says so, and still plays", async () => {
  const [site, page] = [await serveSite(), await newPage()];
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await page.goto(site.url);
  await enterName(page, "Sam");
  await expectPage(page).toContain("will keep nothing");
  await auditEverySize(page, "web-nothing-kept");
  await winOnOneDevice(page);
});

test("a keyring is exported as a file, and imported in another browser", async () => {
  const site = await serveSite();
  const [old, fresh] = [await visit(site, "Sam"), await visit(site, "Sam")];
  await winOnOneDevice(old);
  await tap(old, "leave", "back", "open-settings", "open-move-keys");
  const [download] = await Promise.all([old.waitForEvent("download"), tap(old, "save-keys")]);
  await tap(fresh, "open-settings", "open-move-keys");
  await fresh.getByTestId("keys-file").setInputFiles(await download.path());
  await tap(fresh, "confirm");
  await see(fresh, "key-won");
});

test("a new version waits for the game to end, and is there on the next visit", async () => {
  const site = await serveSite();
  const sam = await visit(site, "Sam");
  await keptOffline(sam);
  await addGame(sam, "short-maze");
  const alex = await follow(await host(sam), "Alex");
  await begin("short-maze", alex, sam);

  site.deploy("Second");
  await putAwayWithANewVersion(sam);
  if ((await phase(sam, "playing", "paused")) === "paused")
    for (const page of [sam, alex]) await tap(page, "ready");
  await walkEast(alex);
  await phase(sam, "won");
  expect(await sam.title()).toBe("Two Keys");

  await sam.close();
  const next = await anotherTab(sam, site.url);
  await expect.poll(() => next.title().catch(() => "")).toBe("Second");
  expect(await countKeys(next)).toBe(1);
});

test("a version whose relay code has gone from the site moves on, and still opens its table", async () => {
  const site = await serveSite();
  const sam = await visit(site, "Sam", { expectedErrors: /404/ });
  await keptOffline(sam);
  site.deploy("Second");
  await tap(sam, "host", "agree-to-internet");
  await follow(await invitation(sam), "Alex");
  expect(await sam.title()).toBe("Second");
});

test("a draft and its photos outlast the tab, and the finished game shows them", async () => {
  const site = await serveSite();
  const first = await visit(site, "Sam");
  await tap(first, "open-maker", "make-story", "add-part", "kind-torn-photo");
  await first
    .getByTestId("choose-image")
    .setInputFiles([await photo(first, 1), await photo(first, 2)]);
  await first.getByTestId("photo").nth(1).waitFor();
  await tap(first, "preview-draft");
  await phase(first, "briefing");
  await first.waitForTimeout(500);
  await first.close();

  const page = await anotherTab(first, site.url);
  await tap(page, "open-maker", "made", "finish", "maker-done", "one-device", "pass-and-play");
  await page.getByText("Our Story").click();
  await tap(page, "start");
  await ready(page);
  await expect.poll(() => page.getByTestId("photo").count()).toBeGreaterThanOrEqual(3);
});

test("a first visit in Spanish keeps its words for offline use", async () => {
  const site = await serveSite();
  const first = await visit(site, "Sam", { locale: "es-AR" });
  const words = async () => {
    const kept = await (await caches.open((await caches.keys())[0])).keys();
    return kept.filter(({ url }) => url.includes("/assets/es-")).length;
  };
  await keptOffline(first);
  await expect.poll(() => first.evaluate(words)).toBe(1);
  await (await first.context().newCDPSession(first)).send("Network.clearBrowserCache");
  await first.close();
  site.takeDown();
  await (await anotherTab(first, site.url)).locator("html[lang=es]").waitFor();
});
