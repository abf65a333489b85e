// Internet play through the screens, and a browser seat whose WebSocket fails.
import { expect, test } from "vitest";
import { auditEverySize, device, ready } from "./support";
import { newPage } from "./support/browser";
import { untilDownloaded } from "./support/downloads";
import { GAMES, expectText, see, tap, textOf } from "./support/frame";
import { Internet } from "./support/internet";
import { enterName } from "./support/screens";

test("two phones on mobile data agree once, meet by the spoken code, and are told how they are joined", async (context) => {
  const net = new Internet(context);
  for (const side of ["host", "guest"]) {
    net.addRouter(`${side}s`, { nat: "carrier" });
    net.plug(side, `${side}s`, "rmnet_data0");
  }
  await net.startRelay();
  const sam = await device(net.inside("host"));
  const alex = await device({ ...net.inside("guest"), name: "Alex" });

  await tap(sam.page, "host", "host-app");
  await expectText(sam.page, "internet-offer").toMatch(/encrypted.*addresses/);
  await auditEverySize(sam.page, "frame-internet-offer");
  await tap(sam.page, "agree-to-internet");
  const code = await textOf(sam.page, "spoken-code");
  expect(await sam.page.getByTestId("link-problem").count()).toBe(0);
  await auditEverySize(sam.page, "frame-spoken-code");
  await tap(sam.page, "copy");
  await see(sam.page, "come-back");

  await tap(alex.page, "open-settings");
  await see(alex.page, "internet-undecided");
  await tap(alex.page, "internet-true", "name-relay");
  expect(await alex.page.getByTestId("internet-undecided").count()).toBe(0);
  await alex.page.getByTestId("relay-input").fill("my relay");
  await tap(alex.page, "relay-submit");
  await expect.poll(() => textOf(alex.page, "settings")).toContain("not a relay");
  await auditEverySize(alex.page, "frame-internet-settings");
  await tap(alex.page, "internet-false");
  await alex.page.keyboard.press("Escape");
  await tap(alex.page, "join");
  await alex.page.getByTestId("join-input").fill(code.toLowerCase());
  await tap(alex.page, "join-submit");
  await see(alex.page, "internet-offer");
  await auditEverySize(alex.page, "frame-internet-is-off");
  await tap(alex.page, "agree-to-internet");

  for (const { page } of [sam, alex]) await expectText(page, "route").toMatch(/internet.*relay/);
  await auditEverySize(alex.page, "frame-over-the-internet");
  await tap(sam.page, "game-first-wire", "start");
  await ready(sam.page, alex.page);
  await see(alex.page, "route-mark");
  await auditEverySize(sam.page, "frame-route-mark");

  await net.killRelay();
  await tap(alex.page, "link-help");
  await expectText(alex.page, "link-problem").toMatch(/relay cannot be reached/);
  await auditEverySize(alex.page, "frame-no-relay");
  await tap(sam.page, "link-help");
  await see(sam.page, "relay-unreachable");
});

test("a browser whose WebSocket fails plays over plain HTTP, and keeps its seat through a reload", async () => {
  const sam = await device({ games: GAMES });
  await tap(sam.page, "host", "host-browser");
  const page = await newPage({ expectedErrors: /WebSocket/ });
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url: string | URL) {
        super(String(url).replace("/seat", "/nothing"));
      }
    };
  });
  await page.goto(await sam.pipe.until(({ link }) => link.browserUrls[0]));
  await enterName(page, "Alex");
  await tap(page, "game-three-locks", "start");
  await ready(sam.page, page);
  await page.reload();
  await expectText(page, "who").toContain("Alex");
  await sam.pipe.until(({ link }) => link.status === "connected");
  await untilDownloaded(page);
  await sam.pipe.send({ type: "close-table" });
  await expect.poll(() => page.locator("main").innerText()).toContain("closed the table");
});
