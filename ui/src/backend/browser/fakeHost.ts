// For tests: a seat, and the host's end of its sockets.
import { expect, vi } from "vitest";
import type { ToHost, Update } from "../generated/protocol";
import type { Socket } from "./sockets";
import { BrowserSeat } from "./seat";

class FakeSocket {
  sent: ToHost[] = [];
  isClosed = false;
  onopen?: (() => void) | null;
  onclose?: (() => void) | null;
  onmessage?: ((event: { data: string }) => void) | null;
  send = (text: string) => void this.sent.push(JSON.parse(text) as ToHost);
  close = () => void (this.isClosed = true);
}

export function fakeHost(token = "secret") {
  const sockets: FakeSocket[] = [];
  const updates: Update[] = [];
  const saveSettings = vi.fn();
  const socket = () => sockets.at(-1) ?? expect.unreachable("no socket was opened");
  const seat = new BrowserSeat({
    token,
    browser: "this-browser",
    settings: { sound: false, textPercent: 100, internet: null },
    saveSettings,
    openSocket: () => (sockets.push(new FakeSocket()), socket() as unknown as Socket),
    onUpdate: (update) => updates.push(update),
  });
  /** Text is sent as it is. */
  const say = (frame: unknown) =>
    socket().onmessage?.({ data: typeof frame === "string" ? frame : JSON.stringify(frame) });
  return {
    ...{ seat, sockets, socket, say, saveSettings },
    state: () => updates.filter((update) => update.type === "state").at(-1),
    answers: () => updates.filter((update) => update.type !== "state"),
  };
}
