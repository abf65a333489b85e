import { afterEach, expect, test, vi } from "vitest";
import { socketsToTheHost } from "./sockets";

afterEach(() => void vi.unstubAllGlobals());

function stubTheBrowser() {
  const wires: { url: string; onopen?: () => void; onmessage?: (event: object) => void }[] = [];
  class Wire {
    constructor(readonly url: string) {
      wires.push(this);
    }
  }
  vi.stubGlobal("location", { host: "host" });
  vi.stubGlobal("WebSocket", Wire);
  vi.stubGlobal("EventSource", Wire);
  return wires;
}

test("plain HTTP is tried in turn, until a WebSocket has opened", () => {
  const [wires, open] = [stubTheBrowser(), socketsToTheHost()];
  for (let tries = 0; tries < 3; tries++) open();
  wires[2]?.onopen?.();
  for (let tries = 0; tries < 2; tries++) open();
  expect(wires.map(({ url }) => url.startsWith("ws:"))).toEqual([true, false, true, true, true]);
});

test("each part is news, and the last gives the frame", () => {
  const [wires, heard] = [stubTheBrowser(), [] as unknown[]];
  socketsToTheHost()().onmessage = ({ data }) => heard.push(data);
  for (const data of ["+[1", "++", "=2]", "=3"]) wires[0]?.onmessage?.({ data });
  expect(heard).toEqual([null, null, "[1+2]", "3"]);
});

test("posts keep their order, and pongs do not pile up behind a slow one", async () => {
  stubTheBrowser();
  const bodies: string[] = [];
  vi.stubGlobal(
    "fetch",
    async (_: string, { body }: { body: string }) => (bodies.push(body), { ok: true }),
  );
  const open = socketsToTheHost();
  const socket = (open(), open());
  const pong = (sentAt: number) => JSON.stringify({ type: "pong", sentAt });
  for (const frame of ["hello", pong(1), pong(2), "move", pong(3), pong(4)]) socket.send(frame);
  await expect.poll(() => bodies).toEqual(["hello", pong(2), "move", pong(4)]);
});
