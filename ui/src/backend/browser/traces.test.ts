// Plays the traces that the Rust guest is held to. Their format is in tests/fixtures/traces/README.md.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fakeHost } from "./fakeHost";

const FOLDER = join(import.meta.dirname, "../../../../tests/fixtures/traces");
const read = (name: string) => JSON.parse(readFileSync(join(FOLDER, name), "utf8"));
const VIEW = read("view.json");

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test.each(readdirSync(FOLDER).filter((name) => name.endsWith(".trace.json")))("%s", (name) => {
  const { seat, sockets, socket, say, state, answers } = fakeHost();
  const opened = new Set();
  let answered = 0;
  for (const step of read(name)) {
    for (let time = 0; time < (step.times ?? 1); time++) {
      if (step.line === "opens") {
        opened.add(socket());
        socket().onopen?.();
      }
      if (step.line === "closes") socket().onclose?.();
      if (step.host) say(step.host);
      if (step.view) say({ ...VIEW, play: { ...VIEW.play, ...step.view } });
      if (step.command) seat.send(step.command);
      if (step.note !== undefined) {
        seat.send({ type: "scratch", key: "", value: "é".repeat(step.note), attempt: 4, id: 1 });
      }
      if (step.wait) vi.advanceTimersByTime(step.wait);
    }
    const where = JSON.stringify(step);
    const sent = sockets.flatMap((each) => each.sent.splice(0));
    expect(sent.length, where).toBe((step.sent ?? []).length * (step.times ?? 1));
    expect(sent.slice(0, step.sent?.length), where).toMatchObject(step.sent ?? []);
    const outcomes = answers().map((it) => [it.id, it.type === "ok" ? "ok" : it.reason]);
    expect(outcomes.slice(answered), where).toEqual(step.answers ?? []);
    answered = outcomes.length;
    expect(state(), where).toMatchObject(step.shows ?? {});
    if (step.shows?.play?.view) expect(state()?.play?.view, where).toEqual(step.shows.play.view);
    const line = socket().isClosed ? "idle" : opened.has(socket()) ? "open" : "dialling";
    expect(line, where).toBe(step.then ?? line);
  }
});
