// The web app at a table: with another page, and with the native app, through a relay.
import { expect, test } from "vitest";
import { defuseLevel } from "./players/defuse";
import { ENGINES, winEveryEngine } from "./players/everyEngine";
import { screenOf } from "./players/screen";
import { auditEverySize, device, LONG, phase, Pipe, ready } from "./support";
import { IS_THOROUGH } from "./support/audit";
import { newPage } from "./support/browser";
import { fitCamera } from "./support/camera";
import { untilDownloaded } from "./support/downloads";
import { expectText, GAMES, see, tap, textOf } from "./support/frame";
import { seconds } from "./support/room";
import { enterName, settle } from "./support/screens";
import { serveSite, type Site } from "./support/site";
import {
  addGame,
  begin,
  countKeys,
  follow,
  host,
  invitation,
  visit,
  walkEast,
} from "./support/webApp";

const nativeApp = (site: Site) => ({
  env: { TWO_KEYS_RELAY: site.relay, TWO_KEYS_SITE: site.url },
});

async function winEveryEngineOrOne(...[first, second]: Parameters<typeof winEveryEngine>) {
  if (IS_THOROUGH) return winEveryEngine(first, second);
  await begin("tick-tock-together", second, first);
  await defuseLevel(screenOf(second), screenOf(first));
  for (const page of [first, second]) await see(page, "award");
  await tap(first, "leave");
  for (const page of [first, second]) await see(page, "library");
}

test("two pages win together, and meet again with no code", LONG, async () => {
  const site = await serveSite();
  const sam = await visit(site, "Sam");
  await tap(sam, "host");
  await auditEverySize(sam, "web-consent");
  expect([...site.sent.keys()].filter((name) => /relay.*wasm/.test(name))).toEqual([]);
  await tap(sam, "agree-to-internet");
  const link = await invitation(sam);
  await auditEverySize(sam, "web-lobby");

  const alex = await newPage();
  await alex.goto(link);
  await see(alex, "invited");
  expect(alex.url()).toBe(site.url);
  await auditEverySize(alex, "web-invited");
  await tap(alex, "have-the-app");
  expect(await alex.getByTestId("held-invitation").inputValue()).toBe(link.split("#")[1]);
  await auditEverySize(alex, "web-have-the-app");
  await alex.reload();
  await enterName(alex, "Alex");
  for (const page of [sam, alex]) {
    const cutOff = (card: Element) => card.scrollHeight - card.clientHeight;
    await settle(page);
    expect(await page.getByTestId("first-game").evaluate(cutOff)).toBe(0);
  }
  await winEveryEngineOrOne(sam, alex);

  for (const page of [sam, alex]) await page.close();
  const pages = await Promise.all([sam, alex].map((page) => page.context().newPage()));
  for (const page of pages) {
    await page.goto(site.url);
    expect(await countKeys(page)).toBe(IS_THOROUGH ? ENGINES : 1);
    await tap(page, "reconnect");
  }
  for (const page of pages) await see(page, "library");
});

test("a camera that is pointed at the native app lands at its table", LONG, async () => {
  const site = await serveSite();
  const sam = await device(nativeApp(site));
  await tap(sam.page, "host", "host-app", "agree-to-internet");
  await winEveryEngineOrOne(sam.page, await follow(await invitation(sam.page), "Alex"));
});

test("the native app joins a page", LONG, async () => {
  const site = await serveSite();
  const sam = await visit(site, "Sam");
  const alex = await device({ ...nativeApp(site), name: "Alex" });
  await tap(alex.page, "join");
  await alex.page.getByTestId("join-input").fill(await host(sam));
  await tap(alex.page, "join-submit");
  await winEveryEngineOrOne(sam, alex.page);
});

test("a page joins by its own scanner, and by a spoken code", async () => {
  const site = await serveSite();
  const [sam, alex] = [await visit(site, "Sam"), await visit(site, "Alex")];
  await host(sam);
  const camera = await fitCamera(alex);
  await camera.show(await sam.getByTestId("qr-code").screenshot());
  await tap(alex, "join", "scan");
  await see(alex, "library");

  const [kim, lee] = [await visit(site, "Kim"), await visit(site, "Lee")];
  await host(kim);
  await tap(lee, "join");
  await lee.getByTestId("join-input").fill(await textOf(kim, "spoken-code"));
  await tap(lee, "join-submit");
  await see(lee, "library");
});

test("a code for the local network is explained, and a browser invitation is handed over", async () => {
  const [site, sam] = [await serveSite(), new Pipe()];
  const alex = await visit(site, "Alex");
  await sam.send({ type: "host" });
  await tap(alex, "join");
  await alex.getByTestId("join-input").fill(await sam.until(({ link }) => link.code));
  await tap(alex, "join-submit");
  await expectText(alex, "join-screen").toContain("only in the installed app");

  await sam.send({ type: "invite-browser" });
  await alex.getByTestId("join-input").fill(await sam.until(({ link }) => link.browserUrls[0]));
  await tap(alex, "join-submit");
  await enterName(alex, "Alex");
  await sam.until(({ link }) => link.seating === "host" && link.partner === "Alex");
});

test("a browser seat's player takes their keys to the web app", async () => {
  const site = await serveSite();
  const sam = await device({ ...nativeApp(site), games: GAMES });
  await tap(sam.page, "host", "host-browser");
  const seat = await follow(await sam.pipe.until(({ link }) => link.browserUrls[0]), "Alex");
  await begin("short-maze", seat, sam.page);
  await walkEast(seat);
  await phase(seat, "won");
  await tap(seat, "leave");
  await see(seat, "library");
  await untilDownloaded(seat);
  await sam.pipe.send({ type: "close-table" });
  await see(seat, "door");
  await auditEverySize(seat, "web-way-onwards");
  await tap(seat, "open-get-the-app");
  await auditEverySize(seat, "web-get-the-app");

  const opening = seat.context().waitForEvent("page");
  await tap(seat, "open-site");
  const alex = await opening;
  await see(alex, "home");

  await seat.close();
  await tap(sam.page, "host", "host-app", "agree-to-internet");
  await alex.goto(await invitation(sam.page));
  await see(alex, "library");
  await sam.pipe.until(({ link }) => link.partner === "Alex");
  expect(sam.pipe.state?.contacts).toHaveLength(1);
  expect(await countKeys(alex)).toBe(1);
});

test(
  "a host carries on after its tab is frozen, and either page after a reload",
  LONG,
  async () => {
    const site = await serveSite();
    const sam = await visit(site, "Sam");
    await addGame(sam, "short-maze");
    const alex = await follow(await host(sam), "Alex");
    await begin("short-maze", alex, sam);
    await walkEast(alex, 1);

    const tab = await sam.context().newCDPSession(sam);
    await tab.send("Debugger.enable");
    await tab.send("Debugger.pause");
    await see(alex, "reconnecting");
    await seconds(IS_THOROUGH ? 60 : 0);
    await tab.send("Debugger.disable");

    for (const page of [null, sam, alex]) {
      await page?.reload();
      for (const one of [sam, alex]) {
        await phase(one, "playing", "paused");
        await one.getByTestId("reconnecting").waitFor({ state: "detached" });
      }
      if ((await phase(sam, "playing", "paused")) === "paused") await ready(sam, alex);
      await walkEast(alex, 1);
    }
    for (const page of [sam, alex]) await phase(page, "won");
  },
);
