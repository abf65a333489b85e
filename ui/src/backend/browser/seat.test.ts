// What only a browser seat does. What it shares with the Rust guest is in traces.test.ts.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { REDIAL_GAP_MS } from "../generated/protocol";
import { fakeHost } from "./fakeHost";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const SAM = { id: "1", name: "Sam" };

function sitDown(token?: string) {
  const host = fakeHost(token);
  const welcome = (partnerAway = false) => {
    host.socket().onopen?.();
    host.say({ type: "welcome", table: 1 });
    host.say({
      type: "view",
      me: SAM,
      partner: { id: "2", name: "Alex" },
      partnerAway,
      play: null,
    });
  };
  const drop = () => {
    host.socket().onclose?.();
    vi.advanceTimersByTime(REDIAL_GAP_MS);
  };
  return { ...host, welcome, drop };
}

test("says the same hello, with its token, on every connection", () => {
  const { sockets, welcome, drop, state } = sitDown();
  welcome();
  drop();
  welcome();
  expect(sockets[0]?.sent).toMatchObject([
    { type: "hello", protocol: 1, pass: { token: "secret", browser: "this-browser" } },
  ]);
  expect(sockets[1]?.sent).toEqual(sockets[0]?.sent);
  expect(state()).toMatchObject({ me: SAM, link: { status: "connected", partner: "Alex" } });
});

test("says when the browser in the other seat has dropped out", () => {
  const { welcome, state } = sitDown();
  welcome(true);
  expect(state()?.link.status).toBe("reconnecting");
});

test("a link without a token opens no socket", () => {
  const { sockets, state } = sitDown("");
  expect(sockets).toHaveLength(0);
  expect(state()?.link.problemKind).toBe("no-token");
});

test("settings stay in the browser, a name survives a drop, and device commands are refused", () => {
  const { seat, socket, welcome, drop, saveSettings, state, answers } = sitDown();
  welcome();
  drop();
  seat.send({ type: "settings", sound: true });
  seat.send({ type: "name", name: "Samira" });
  seat.send({ type: "forget", player: "2", id: 5 });
  welcome();
  expect(saveSettings).toHaveBeenCalledWith({ sound: true, textPercent: 100 });
  expect(state()?.settings.sound).toBe(true);
  expect(socket().sent.slice(1)).toEqual([{ type: "name", name: "Samira" }]);
  expect(answers()).toMatchObject([{ type: "refused", id: 5, reason: "needs-app" }]);
});
