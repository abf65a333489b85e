// Measures the web app's first visit and a return, on a slow line and a slow processor. `scripts/bench web` runs it.
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { newPage } from "../support/browser";
import { enterName } from "../support/screens";
import { type Line, serveSite } from "../support/site";
import { host, keptOffline } from "../support/webApp";

const [BYTES_A_MS, ROUND_TRIP_MS, SLOWDOWN, VISITS] = [1_600_000 / 8 / 1000, 150, 4, 3];
const PIECE = 4000;

/** One line for every request, a service worker's too, which the browser's own throttle would miss. */
function slowLine() {
  const arrivals: { at: number; bytes: number }[] = [];
  let freeAt = 0;
  const line: Line = async (response, body) => {
    await sleep(ROUND_TRIP_MS);
    for (let sent = 0; sent < body.length; sent += PIECE) {
      const piece = body.subarray(sent, sent + PIECE);
      // A timer that fires a little late must not slow the line.
      freeAt = Math.max(freeAt, performance.now() - 10) + piece.length / BYTES_A_MS;
      await sleep(freeAt - performance.now());
      response.write(piece);
      arrivals.push({ at: Date.now(), bytes: piece.length });
    }
    response.end();
  };
  return { line, arrivals };
}

/** Milliseconds to the first screen's frame and to a device that takes commands, and when the visit began. */
async function timeVisit(page: Page, url: string) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[data-testid=home], [data-testid=name-screen]")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => performance.mark("home")));
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(url, { waitUntil: "commit" });
  const marks = () => {
    const at = (name: string) => performance.getEntriesByName(name)[0]?.startTime ?? 0;
    const times = { home: at("home"), ready: at("ready to play"), began: performance.timeOrigin };
    return times.home > 0 && times.ready > 0 && times;
  };
  const times = await page.waitForFunction(marks, null, { polling: 250, timeout: 60_000 });
  return (await times.jsonValue()) as Exclude<ReturnType<typeof marks>, false>;
}

test("the web app's times and sizes", { timeout: 600_000 }, async () => {
  const samples: Record<string, number>[] = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const { line, arrivals } = slowLine();
    const [site, page] = [await serveSite(line), await newPage()];
    const first = await timeVisit(page, site.url);
    await enterName(page, "Sam");
    await keptOffline(page);
    await page.close();
    const again = await page.context().newPage();
    const second = await timeVisit(again, site.url);
    const kilobytes = (ms = Infinity) =>
      arrivals.reduce((sum, { at, bytes }) => sum + (at <= first.began + ms ? bytes : 0), 0) / 1000;
    const offline = kilobytes();
    await host(again);
    samples.push({
      "Home, ms": first.home,
      "Ready to play, ms": first.ready,
      "Home on a return visit, ms": second.home,
      "Ready on a return visit, ms": second.ready,
      "Before home, kB": kilobytes(first.home),
      "Before it is ready, kB": kilobytes(first.ready),
      "With all that is kept for offline use, kB": offline,
      "More for the relay, kB": kilobytes() - offline,
    });
    await again.close();
  }
  for (const figure of Object.keys(samples[0] ?? {})) {
    const values = samples.map((sample) => sample[figure] ?? 0).sort((one, other) => one - other);
    expect(values[0]).toBeGreaterThan(0);
    process.stdout.write(`| ${figure} | ${values[VISITS >> 1]?.toFixed(0)} |\n`);
  }
});
