// A tab of the web app is reloaded, or followed by another, and its player still gets where they were going.
import { expect, test } from "vitest";
import { phase } from "./support";
import { expectText, see, tap } from "./support/frame";
import { serveSite } from "./support/site";
import {
  addGame,
  anotherTab,
  begin,
  countKeys,
  follow,
  host,
  visit,
  walkEast,
} from "./support/webApp";

test("a host who taps their own link has their table back, and a guest who reloads still joins", async () => {
  const site = await serveSite();
  const [first, alex] = [await visit(site, "Sam"), await visit(site, "Alex")];
  const link = await host(first);
  await first.close();
  await alex.goto(link);
  await see(alex, "join-cancel");
  await alex.reload();
  await see(alex, "join-cancel");

  const sam = await anotherTab(first, link);
  for (const page of [sam, alex]) await see(page, "library");
});

test("an invitation that opens in a tab which has given way takes over", async () => {
  const site = await serveSite();
  const [sam, alex] = [await visit(site, "Sam"), await visit(site, "Alex")];
  const second = await anotherTab(alex, site.url);
  await expectText(second, "cannot-start").toContain("another tab");
  await second.goto(await host(sam));
  await see(second, "library");
});

test("a busy tab that hears late of its lock does not take itself for a second tab", async () => {
  const site = await serveSite();
  const page = await visit(site, "Sam");
  await page.addInitScript(`{
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (name, options, granted) =>
      request(name, options, async (lock) => {
        await new Promise((resolve) => setTimeout(resolve, 1000));
        options.signal?.throwIfAborted();
        return granted(lock);
      });
  }`);
  await page.reload();
  expect(await countKeys(page)).toBe(0);
});

test("a reload stays in a game on one device, though there is a partner with another", async () => {
  const site = await serveSite();
  const sam = await visit(site, "Sam");
  await addGame(sam, "short-maze");
  await follow(await host(sam), "Alex");
  await tap(sam, "back", "confirm", "one-device", "pass-and-play");
  await begin("short-maze", sam);
  await walkEast(sam, 2);
  await sam.reload();
  await tap(sam, "ready");
  expect(await phase(sam, "playing")).toBe("playing");
  await expectText(sam, "who").toContain("Sam");
});

test("storage that has worked and now fails is no reason to start as somebody new", async () => {
  const site = await serveSite();
  const page = await visit(site, "Sam");
  await page.addInitScript(() => {
    if (sessionStorage.hasFailed) return;
    sessionStorage.hasFailed = true;
    IDBFactory.prototype.open = () => {
      throw new DOMException("Connection lost", "UnknownError");
    };
  });
  await page.reload();
  await expectText(page, "cannot-start").toContain("Connection lost");
  await tap(page, "remedy");
  await see(page, "home");
});
