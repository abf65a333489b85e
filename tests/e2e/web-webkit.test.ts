// The web app in WebKitGTK's own browser, which is the nearest thing to Safari here.
import { expect, test } from "vitest";
import { defuseLevel } from "./players/defuse";
import { screenOf } from "./players/screen";
import { LONG, ready } from "./support";
import { see } from "./support/frame";
import { serveSite } from "./support/site";
import { Window } from "./support/tauri";
import { host, visit } from "./support/webApp";

const id = (name: string) => `[data-testid="${name}"]`;

test("WebKit follows an invitation, and wins a stage with Chromium", LONG, async () => {
  const site = await serveSite();
  const sam = await visit(site, "Sam");
  const alex = await Window.inABrowser(await host(sam));
  await alex.type(id("name-input"), "Alex");
  for (const name of ["name-submit", "game-tick-tock-together", "role-A", "start", "ready"])
    await alex.click(id(name));
  await ready(sam);
  await defuseLevel(alex, screenOf(sam));
  await see(sam, "award");
  expect((await alex.texts(id("award"))).join()).toContain("Red Wire Key");
  await alex.shot("web-webkit");
});
