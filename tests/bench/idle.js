// What a window and its partner cost while two people read. WebDriver plays as far as the first chapter.
import { setTimeout as sleep } from "node:timers/promises";
import { APP, windowEnvironment } from "./app.js";
import { folderOf } from "./folders.js";
import { family, launch, processorMs } from "./measure.js";
import { device, is } from "./piped.js";

let port = 4500;

async function openAtHome() {
  const url = `http://127.0.0.1:${++port}`;
  const environment = { ...windowEnvironment(await folderOf(0)), TAURI_WEBVIEW_AUTOMATION: "true" };
  const driver = launch("WebKitWebDriver", [`--port=${port}`], environment);
  const post = async (path, body) =>
    (await (await fetch(url + path, { method: "POST", body: JSON.stringify(body) })).json()).value;
  await sleep(1000);
  const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { binary: APP, args: [] } } };
  const { sessionId, message } = await post("/session", { capabilities });
  if (!sessionId) throw new Error(`${APP} did not start: ${message}`);
  const run = (script) => post(`/session/${sessionId}/execute/sync`, { script, args: [] });
  const until = async (css) => {
    for (let tries = 0; tries < 1000; tries++) {
      if ((await run(`return !!document.querySelector(${JSON.stringify(css)})`)) === true) return;
      await sleep(20);
    }
    throw new Error(`${css} never appeared`);
  };
  await until('[data-testid="home"]');
  // Ending the session would leave the program running.
  const close = () => family(driver.pid).forEach((pid) => process.kill(pid, "SIGKILL"));
  return { pid: driver.pid, run, until, close };
}

/** The share of a core that a window with its web processes, and its headless partner, use in a story's chapter. */
export async function measureIdle(windowIs, seconds) {
  const partner = device();
  const window = await openAtHome();
  const send = (command) =>
    window.run(`__TAURI_INTERNALS__.invoke("send", { command: ${JSON.stringify(command)} })`);
  if (windowIs === "guest") {
    const { code } = (await partner.ask({ type: "host" }, is("waiting"))).link;
    await Promise.all([partner.next(is("connected")), send({ type: "join", code })]);
  } else {
    const SHORT_CODE = '[data-testid="short-code"]';
    await send({ type: "host" });
    await window.until(SHORT_CODE);
    const code = await window.run(
      `const shown = document.querySelector('${SHORT_CODE}'); return shown.value ?? shown.textContent`,
    );
    await partner.ask({ type: "join", code }, ({ link }) => link.digits);
    await Promise.all([partner.next(is("connected")), send({ type: "admit" })]);
  }
  partner.send({ type: "start", game: "dead-air" });
  partner.send({ type: "ready" });
  await window.until('[data-phase="briefing"]');
  await send({ type: "ready" });
  await window.until('[data-testid="board"] h2');
  await sleep(5000);
  const used = () => [processorMs(window.pid), processorMs(partner.child.pid)];
  const before = used();
  await sleep(seconds * 1000);
  const [inWindow, headless] = used().map((ms, at) => (ms - before[at]) / (seconds * 10));
  const animations = await window.run(
    "return document.getAnimations().filter((one) => one.playState === 'running').length",
  );
  window.close();
  partner.child.kill();
  return { window: inWindow, headless, animations };
}
