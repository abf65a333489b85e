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
  // Each post waits for the one before, and after a failure none is sent, so frames keep their order.
  let posted = Promise.resolve(true);
  const post = (body: string) =>
    fetch(path, { method: "POST", headers, body }).then(
      ({ ok }) => ok,
      () => false,
    );
  const socket: Socket = {
    send(frame) {
      posted = posted.then((isWhole) => isWhole && post(frame));
      void posted.then((isWhole) => isWhole || socket.onclose?.());
    },
    close() {
      void posted.then(() => events.close());
    },
  };
  events.onopen = () => socket.onopen?.();
  events.onmessage = joinParts(socket);
  events.onerror = () => (events.close(), socket.onclose?.());
  return socket;
}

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
