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
  expect(saveSettings).toHaveBeenCalledWith({ sound: true, textPercent: 100, internet: null });
  expect(state()?.settings.sound).toBe(true);
  expect(socket().sent.slice(1)).toEqual([{ type: "name", name: "Samira" }]);
  expect(answers()).toMatchObject([{ type: "refused", id: 5, reason: "needs-app" }]);
});

test("the shelf is shown once a change is whole, and keeps what did not change", () => {
  const { welcome, say, state } = sitDown();
  welcome();
  const change = { type: "shelf-changes", cards: [], keys: [], order: null, isLast: true };
  const key = { game: "one", stage: "first", grade: "bronze" };
  say({ ...change, cards: [{ id: "one" }], keys: [key], isFresh: true, isLast: false });
  expect(state()?.library).toEqual([]);
  say({ ...change, cards: [{ id: "two" }], order: ["two", "one"] });
  say({ ...change, cards: [{ id: "one", title: "New" }], keys: [{ ...key, grade: "gold" }] });
  expect(state()).toMatchObject({
    library: [{ id: "two" }, { id: "one", title: "New" }],
    keys: [{ grade: "gold" }],
  });
  say({ ...change, order: ["one"], isFresh: true });
  expect(state()).toMatchObject({ library: [{ id: "one" }], keys: [] });
});

test("keys are marked as unsaved for as long as the host cannot save", () => {
  const { welcome, say, state } = sitDown();
  welcome();
  say({ type: "storage", isFailing: true });
  expect(state()?.notices).toMatchObject([{ kind: "unsaved" }]);
  say({ type: "storage", isFailing: false });
  expect(state()?.notices).toEqual([]);
});
