// Real windows under WebDriver: how long a launch takes, and what an idle one costs.
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { device } from "./headless.js";
import { RELEASE, family, launch, processorMs, scratchFolder, timed } from "./measure.js";

const APP = join(RELEASE, "two-keys");
const HOME = '[data-testid="host"]';
let port = 4500;

/** Opens a window and waits for `css`. The time runs from the request to start the program. */
async function open(binary, data, css) {
  const url = `http://127.0.0.1:${++port}`;
  const env = {
    TAURI_WEBVIEW_AUTOMATION: "true",
    TWO_KEYS_DATA: data,
    TWO_KEYS_BIND: "127.0.0.1",
    XDG_DATA_HOME: scratchFolder(),
  };
  const driver = launch("WebKitWebDriver", [`--port=${port}`], {
    ...env,
    NO_AT_BRIDGE: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });
  const post = async (path, body) =>
    (await (await fetch(url + path, { method: "POST", body: JSON.stringify(body) })).json()).value;
  await sleep(300);
  let session;
  const run = (script) => post(`${session}/execute/sync`, { script, args: [] });
  const until = async (css) => {
    for (let tries = 0; tries < 5000; tries++) {
      if ((await run(`return !!document.querySelector(${JSON.stringify(css)})`)) === true) return;
      await sleep(5);
    }
    throw new Error(`${css} never appeared`);
  };
  const ms = await timed(async () => {
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { binary, args: [] } } };
    const made = await post("/session", { capabilities });
    if (!made.sessionId) throw new Error(`${binary} did not start: ${made.message}`);
    session = `/session/${made.sessionId}`;
    await until(css);
  });
  const close = async () => {
    // Ending the session leaves the program running.
    for (const pid of family(driver.pid)) process.kill(pid, "SIGKILL");
    await sleep(300);
  };
  return { ms, pid: driver.pid, run, until, close };
}

/** A data folder whose player has this many keys, shared among 20 partners. */
async function dataWith(keyCount) {
  const keyring = { names: {}, pairs: [] };
  for (let partner = 0; partner < (keyCount && 20); partner++) {
    const keys = Array.from({ length: keyCount / 20 }, (_, at) => [
      `s${at}`,
      { name: `Key ${at}`, grade: "gold", wonAt: at },
    ]);
    keyring.names[`p${partner}`] = `Partner ${partner}`;
    keyring.pairs.push({
      players: ["me", `p${partner}`],
      games: { old: { title: "Old", keys: Object.fromEntries(keys) } },
    });
  }
  const data = scratchFolder();
  const app = device(data);
  app.send({
    type: "import-keys",
    text: JSON.stringify({ twoKeysKeyring: 1, player: { id: "me", name: "Sam" }, keyring }),
  });
  await app.next(({ me, keys }) => me.name && keys.length === keyCount);
  app.child.stdin.end();
  await once(app.child, "exit");
  return data;
}

export async function measureLaunches(count) {
  const contenders = {
    empty: [join(RELEASE, "examples/empty_window"), "", "h1"],
    fresh: [APP, await dataWith(0), HOME],
    laden: [APP, await dataWith(1000), HOME],
  };
  const times = { empty: [], fresh: [], laden: [] };
  for (let round = 0; round < count; round++) {
    for (const [name, contender] of Object.entries(contenders)) {
      const window = await open(...contender);
      times[name].push(window.ms);
      await window.close();
    }
  }
  return times;
}

/** The share of a core that a guest's window and its web processes use in a story's chapter, and the headless host's. */
export async function measureIdle(seconds) {
  const host = device();
  host.send({ type: "host" });
  const { code } = (await host.next(({ link }) => link.code)).link;
  const window = await open(APP, await dataWith(0), HOME);
  const send = (command) =>
    window.run(`__TAURI_INTERNALS__.invoke("send", { command: ${JSON.stringify(command)} })`);
  await Promise.all([
    host.next(({ link }) => link.status === "connected"),
    send({ type: "join", code }),
  ]);
  host.send({ type: "start", game: "dead-air" });
  host.send({ type: "ready" });
  await window.until('[data-phase="briefing"]');
  await send({ type: "ready" });
  await window.until('[data-testid="board"] h2');
  await sleep(5000);
  const used = () => [processorMs(window.pid), processorMs(host.child.pid)];
  const before = used();
  await sleep(seconds * 1000);
  const [windowPercent, hostPercent] = used().map((ms, at) => (ms - before[at]) / (seconds * 10));
  const animations = await window.run(
    "return document.getAnimations().filter((one) => one.playState === 'running').length",
  );
  await window.close();
  host.child.kill();
  return { windowPercent, hostPercent, animations };
}
