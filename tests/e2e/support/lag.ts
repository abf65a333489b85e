// With LAG set to a number of milliseconds, a page's timers, messages and files come up to that much late.
// A test that fails then is racing the app, and would also fail on a busy machine, though rarely.
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";

const MOST_MS = Number(process.env.LAG ?? 0);

export async function addLag(page: Page): Promise<void> {
  if (!MOST_MS) return;
  await page.addInitScript(lagInPage, MOST_MS);
  await page.route("**/assets/*", async (route) => {
    await sleep(Math.random() * MOST_MS);
    await route.fallback();
  });
}

/** Runs in the page. It leaves `inOrderButLate` on the window, for the stand-in for Tauri. */
function lagInPage(mostMs: number) {
  const onTime = setTimeout;
  const lateness = () => Math.random() * mostMs;

  /** Makes a queue, whose steps each run late. */
  function inOrderButLate() {
    let last = Promise.resolve();
    return (step: () => void) => {
      const due = new Promise((resolve) => onTime(resolve, lateness()));
      last = last.then(() => due).then(step);
    };
  }

  class LateSocket extends WebSocket {
    private readonly out = inOrderButLate();
    private readonly in = inOrderButLate();

    override send(text: string) {
      this.out(() => this.readyState === this.OPEN && super.send(text));
    }

    override set onmessage(hear: ((event: MessageEvent) => void) | null) {
      super.onmessage = hear && ((event) => this.in(() => super.onmessage && hear(event)));
    }

    override set onclose(hear: ((event: CloseEvent) => void) | null) {
      super.onclose = hear && ((event) => this.in(() => super.onclose && hear(event)));
    }
  }

  Object.assign(window, {
    inOrderButLate,
    WebSocket: LateSocket,
    // The audit's own timers are many, and stay on time.
    setTimeout: (run: () => void, ms = 0) =>
      onTime(run, ms + (new Error().stack?.includes("/assets/") ? lateness() : 0)),
  });
}
