// A real Two Keys window, driven through WebKitGTK's own WebDriver server. It needs a display.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import type { Screen } from "../players/screen";
import { ROOT, tempFolder } from "./pipe";

export const APP = process.env.TWO_KEYS_APP ?? join(ROOT, "target/debug/two-keys");
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const PATIENCE = { timeout: 30_000, interval: 50 };

export class Window implements Screen {
  private constructor(
    private readonly session: string,
    /** The app's data folder. */
    readonly data: string,
    private readonly end: () => Promise<void>,
  ) {}

  /** `left` keeps two windows from covering each other, which would stop one from drawing. */
  static async open({
    data = tempFolder(),
    left = 0,
    args = [] as string[],
    binary = APP as string | null,
  } = {}): Promise<Window> {
    const port = await freePort();
    const home = tempFolder();
    const env = {
      ...process.env,
      TAURI_WEBVIEW_AUTOMATION: "true",
      TWO_KEYS_DATA: data,
      TWO_KEYS_BIND: "127.0.0.1",
      XDG_DATA_HOME: home,
      XDG_CACHE_HOME: home,
      NO_AT_BRIDGE: "1",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
    // A process group of its own, so that the app and its web processes end with it.
    const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
      env,
      detached: true,
      stdio: "ignore",
    });
    await once(driver, "spawn");
    const ended = once(driver, "exit");
    const kill = async () => {
      if (driver.pid && driver.exitCode === null && driver.signalCode === null)
        process.kill(-driver.pid, "SIGKILL");
      await ended;
    };
    onTestFinished(kill);

    const server = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => call("GET", `${server}/status`), PATIENCE);
    const capabilities = {
      alwaysMatch: binary ? { "webkitgtk:browserOptions": { binary, args } } : {},
    };
    const { sessionId } = await call<{ sessionId: string }>("POST", `${server}/session`, {
      capabilities,
    });
    const window = new Window(`${server}/session/${sessionId}`, data, kill);
    await window.post("window/rect", { x: left, y: 0, width: 430, height: 900 });
    return window;
  }

  /** The driver's own browser, in place of the app. */
  static async inABrowser(url: string): Promise<Window> {
    const window = await Window.open({ binary: null });
    await window.post("url", { url });
    return window;
  }

  evaluate<T, Args extends unknown[]>(run: (...args: Args) => T, ...args: Args): Promise<T> {
    return this.post("execute/sync", { script: `return (${run})(...arguments)`, args });
  }

  /** Waits for a match, and returns the text of each. */
  texts(css: string): Promise<string[]> {
    const read = (css: string) =>
      [...document.querySelectorAll<HTMLElement>(css)].map((match) => match.innerText);
    return vi.waitUntil(async () => {
      const texts = await this.evaluate(read, css);
      return texts.length > 0 && texts;
    }, PATIENCE);
  }

  async click(css: string): Promise<void> {
    await this.pressDown(css);
    await this.pressUp();
  }

  async type(css: string, text: string): Promise<void> {
    await this.texts(css);
    const element = await this.post<Record<string, string>>("element", {
      using: "css selector",
      value: css,
    });
    await this.post(`element/${element[ELEMENT]}/value`, { text });
  }

  async pressDown(css: string): Promise<void> {
    let last = "";
    const { x, y } = await vi.waitFor(async () => {
      const point = await this.evaluate(pointToPress, css);
      const isStill = last === (last = JSON.stringify(point));
      if (!point || !isStill) throw new Error(`${css} is missing, disabled, covered or moving`);
      return point;
    }, PATIENCE);
    await this.pointer({ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 });
  }

  pressUp(): Promise<void> {
    return this.pointer({ type: "pointerUp", button: 0 });
  }

  /** Ends the app without warning, and waits until its data folder is free. */
  async kill(): Promise<void> {
    await this.end();
    execFileSync("flock", ["--timeout=20", join(this.data, "lock"), "true"]);
  }

  reload(): Promise<void> {
    return this.post("refresh", {});
  }

  /** Saves a screenshot in tests/e2e/shots, and returns its path. */
  async shot(name: string): Promise<string> {
    const path = join(ROOT, "tests/e2e/shots", `${name}.png`);
    mkdirSync(dirname(path), { recursive: true });
    // The driver waits for the next paint, which never comes on a page where nothing moves.
    await this.evaluate(
      () => void document.body.animate({ opacity: [1, 0.999] }, { duration: 5000 }),
    );
    writeFileSync(path, await call<string>("GET", `${this.session}/screenshot`), "base64");
    return path;
  }

  private pointer(...actions: object[]): Promise<void> {
    return this.post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  private post<T>(path: string, body: object): Promise<T> {
    return call("POST", `${this.session}/${path}`, body);
  }
}

/** Runs in the page: the middle of the first match, if a press there would reach it. */
function pointToPress(css: string) {
  const target = document.querySelector(css);
  if (!target || target.matches(":disabled")) return null;
  target.scrollIntoView({ block: "center", behavior: "instant" });
  const { left, top, width, height } = target.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return target.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

async function call<T>(method: string, url: string, body?: object): Promise<T> {
  const response = await fetch(url, { method, body: body ? JSON.stringify(body) : null });
  const { value } = (await response.json()) as { value: T };
  if (!response.ok) throw new Error(`WebDriver refused ${url}: ${JSON.stringify(value)}`);
  return value;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
