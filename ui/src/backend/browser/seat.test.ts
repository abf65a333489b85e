import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Play, ToHost, ToSeat, Update } from "../generated/protocol";
import { RETRY_MS, SILENCE_MS, type Socket } from "./connection";
import { BrowserSeat, PATIENCE_MS } from "./seat";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

class FakeSocket {
  sent: ToHost[] = [];
  onopen?: (() => void) | null;
  onclose?: (() => void) | null;
  onmessage?: ((event: { data: string }) => void) | null;
  send = (text: string) => void this.sent.push(JSON.parse(text));
  close = () => undefined;
}

const SAM = { id: "1", name: "Sam" };
const PLAY = { deal: 77, phase: "playing" } as Play;
const CUT = { type: "act", action: { type: "cut" }, attempt: 4 } as const;

/** A seat, and the host's end of its latest socket. */
function sitDown(token = "secret") {
  const sockets: FakeSocket[] = [];
  const updates: Update[] = [];
  const saveSettings = vi.fn();
  const socket = () => sockets.at(-1) ?? expect.unreachable("no socket was opened");
  const seat = new BrowserSeat({
    token,
    browser: "this-browser",
    settings: { sound: false, textPercent: 100 },
    saveSettings,
    openSocket: () => (sockets.push(new FakeSocket()), socket() as unknown as Socket),
    onUpdate: (update) => updates.push(update),
  });
  const say = (frame: ToSeat) => socket().onmessage?.({ data: JSON.stringify(frame) });
  const welcome = (table = 1) => {
    socket().onopen?.();
    say({ type: "welcome", table });
    say({
      type: "view",
      me: SAM,
      partner: { id: "2", name: "Alex" },
      partnerAway: false,
      play: PLAY,
    });
  };
  const drop = () => {
    socket().onclose?.();
    vi.advanceTimersByTime(RETRY_MS);
  };
  return {
    ...{ seat, sockets, socket, say, welcome, drop, saveSettings },
    state: () => updates.filter((update) => update.type === "state").at(-1),
    answers: () => updates.filter((update) => update.type !== "state"),
    seqs: () => socket().sent.flatMap((frame) => (frame.type === "command" ? frame.seq : [])),
  };
}

test("says hello with its token, builds the State, and answers pings", () => {
  const { socket, say, welcome, state } = sitDown();
  expect(state()?.link.status).toBe("connecting");
  welcome();
  say({ type: "ping", sentAt: 9 });
  expect(socket().sent).toMatchObject([
    { type: "hello", protocol: 1, pass: { token: "secret", browser: "this-browser" } },
    { type: "pong", sentAt: 9 },
  ]);
  expect(state()).toMatchObject({
    me: SAM,
    play: PLAY,
    link: { status: "connected", partner: "Alex" },
  });
});

test("a move carries its attempt and the screen that it was made on", () => {
  const { seat, socket, welcome } = sitDown();
  welcome();
  seat.send({ ...CUT, id: 1 });
  expect(socket().sent.at(-1)).toEqual({
    type: "command",
    seq: 1,
    command: { type: "act", action: { type: "cut" } },
    attempt: 4,
    stamp: { deal: 77, phase: "playing" },
  });
});

test("resends what is not on disk, in order and in the same epoch, and answers each once", () => {
  const { seat, sockets, say, welcome, drop, seqs, answers } = sitDown();
  welcome();
  for (const id of [1, 2]) {
    seat.send({ ...CUT, id });
    say({ type: "answer", seq: id, refusal: null });
  }
  say({ type: "saved", seq: 1 });
  drop();
  seat.send({ ...CUT, id: 3 });
  welcome();
  expect(seqs()).toEqual([2, 3]);
  expect(sockets[1]?.sent[0]).toEqual(sockets[0]?.sent[0]);
  for (const seq of [2, 3]) say({ type: "answer", seq, refusal: null });
  expect(answers()).toEqual([1, 2, 3].map((id) => ({ type: "ok", id })));
});

test("a refusal that was lost on the way still arrives, though the move was saved", () => {
  const { seat, say, welcome, drop, seqs, answers } = sitDown();
  welcome();
  seat.send({ ...CUT, id: 1 });
  say({ type: "saved", seq: 1 });
  drop();
  welcome();
  expect(seqs()).toEqual([1]);
  say({ type: "answer", seq: 1, refusal: { reason: "wrong-change", message: "No." } });
  expect(answers()).toMatchObject([{ type: "refused", id: 1, reason: "wrong-change" }]);
});

test("moves meant for an earlier table are refused, never resent", () => {
  const { seat, welcome, drop, seqs, answers } = sitDown();
  welcome(1);
  seat.send({ ...CUT, id: 1 });
  drop();
  welcome(2);
  expect(seqs()).toEqual([]);
  expect(answers()).toMatchObject([{ type: "refused", id: 1, reason: "stale" }]);
});

test("silence reconnects, and a long silence says what to try until the host is back", () => {
  const { sockets, welcome, state } = sitDown();
  welcome();
  vi.advanceTimersByTime(SILENCE_MS + RETRY_MS);
  expect(sockets).toHaveLength(2);
  expect(state()).toMatchObject({ play: PLAY, link: { status: "reconnecting", problem: null } });
  vi.advanceTimersByTime(PATIENCE_MS);
  expect(state()?.link.problemKind).toBe("unreachable");
  welcome();
  expect(state()?.link).toMatchObject({ status: "connected", problem: null });
});

test("being turned away is final", () => {
  const { sockets, say, welcome, state } = sitDown();
  welcome();
  say({ type: "turned-away", reason: "closed", message: "The table is closed." });
  vi.advanceTimersByTime(60_000);
  expect(sockets).toHaveLength(1);
  expect(state()).toMatchObject({
    play: null,
    link: { status: "failed", problem: "The table is closed." },
  });
});

test("a link without a token opens no socket", () => {
  const { sockets, state } = sitDown("");
  expect(sockets).toHaveLength(0);
  expect(state()?.link.problemKind).toBe("no-token");
});

test("unknown and unreadable frames are ignored", () => {
  const { socket, welcome, state } = sitDown();
  welcome();
  const before = state();
  for (const data of ['{"type":"novelty"}', "{", "null"]) socket().onmessage?.({ data });
  expect(state()).toBe(before);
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

test("cut off during a countdown, it hides the puzzle and stops the clock where the host will", () => {
  const { welcome, say, state } = sitDown();
  welcome();
  const clock = { elapsedMs: 0, remainingMs: 60_000, rate: 1.5, running: true };
  const play = { ...PLAY, clock, view: { wires: 3 } };
  say({ type: "view", me: SAM, partner: { id: "2", name: "Alex" }, partnerAway: false, play });
  vi.advanceTimersByTime(2000);
  say({ type: "ping", sentAt: 1 });
  vi.advanceTimersByTime(SILENCE_MS);
  expect(state()?.play).toMatchObject({ phase: "paused", pause: "away", partnerAway: true });
  expect(state()?.play?.view).toEqual({});
  expect(state()?.play?.clock).toMatchObject({ remainingMs: 57_000, running: false });
});
