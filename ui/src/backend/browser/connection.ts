// A WebSocket to the host that reopens itself whenever it closes or falls silent.
import { REDIAL_GAP_MS, SILENCE_MS, type ToHost, type ToSeat } from "../generated/protocol";

export type Socket = Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose">;

export interface ConnectionEvents {
  opened(): void;
  received(frame: ToSeat): void;
  lost(): void;
}

export class Connection {
  private socket: Socket | null = null;
  private isOpen = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly openSocket: () => Socket,
    private readonly events: ConnectionEvents,
  ) {}

  open(): void {
    const socket = (this.socket = this.openSocket());
    this.expectNews();
    socket.onopen = () => {
      this.isOpen = true;
      this.expectNews();
      this.events.opened();
    };
    socket.onclose = () => {
      this.close();
      this.timer = setTimeout(() => this.open(), REDIAL_GAP_MS);
      this.events.lost();
    };
    socket.onmessage = ({ data }) => {
      this.expectNews();
      const frame = readFrame(data);
      if (frame) this.events.received(frame);
    };
  }

  /** Drops the frame if the socket is not open. */
  send(frame: ToHost): void {
    if (this.isOpen) this.socket?.send(JSON.stringify(frame));
  }

  /** Closes the socket and stops trying. */
  close(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.isOpen = false;
  }

  private expectNews() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.close();
      this.open();
      this.events.lost();
    }, SILENCE_MS);
  }
}

function readFrame(data: unknown): ToSeat | null {
  try {
    return JSON.parse(String(data)) as ToSeat | null;
  } catch {
    return null;
  }
}
