// The two ways to the host that served this page: a WebSocket, and plain HTTP for a browser whose WebSocket fails.

/** Calls back with whole frames. */
export interface Socket {
  send(frame: string): void;
  close(): void;
  onopen?: (() => void) | null;
  /** `data` is null while a frame is still arriving. */
  onmessage?: ((event: { data: string | null }) => void) | null;
  onclose?: (() => void) | null;
}

/** Takes turns between the two until a WebSocket has opened once. */
export function socketsToTheHost(): () => Socket {
  let [tries, hasOpened] = [0, false];
  return () => {
    if (!hasOpened && tries++ % 2 === 1) return plainHttp();
    const wire = new WebSocket(`ws://${location.host}/seat?parts`);
    const socket: Socket = { send: (frame) => wire.send(frame), close: () => wire.close() };
    wire.onopen = () => ((hasOpened = true), socket.onopen?.());
    wire.onmessage = joinParts(socket);
    wire.onclose = () => socket.onclose?.();
    return socket;
  };
}

function plainHttp(): Socket {
  const path = `/seat/${crypto.getRandomValues(new Uint32Array(4)).join("-")}`;
  const events = new EventSource(path);
  const headers = { "content-type": "application/json" };
  const unsent: string[] = [];
  let posting: Promise<void> | undefined;
  /** One at a time, and none after a failure, so that frames keep their order. */
  async function postAll() {
    for (let body = unsent.shift(); body !== undefined; body = unsent.shift()) {
      const response = await fetch(path, { method: "POST", headers, body }).catch(() => undefined);
      if (!response?.ok) return socket.onclose?.();
    }
    posting = undefined;
  }
  const socket: Socket = {
    send(frame) {
      // Pings may come faster than a slow network takes posts, and only the latest needs its answer.
      if (isPong(frame) && isPong(unsent.at(-1))) unsent.pop();
      unsent.push(frame);
      posting ??= postAll();
    },
    close: () => void Promise.resolve(posting).then(() => events.close()),
  };
  events.onopen = () => socket.onopen?.();
  events.onmessage = joinParts(socket);
  events.onerror = () => (events.close(), socket.onclose?.());
  return socket;
}

const isPong = (frame: string | undefined) => frame?.startsWith('{"type":"pong"');

/** Each part starts with `+`, but a frame's last with `=`. */
function joinParts(socket: Socket): (event: MessageEvent<string>) => void {
  let frame = "";
  return ({ data }) => {
    const text = frame + data.slice(1);
    const isWhole = data.startsWith("=");
    frame = isWhole ? "" : text;
    socket.onmessage?.({ data: isWhole ? text : null });
  };
}
