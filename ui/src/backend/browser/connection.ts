// A socket to the host that reopens itself whenever it closes or falls silent.
import {
  FIRST_WORD_PATIENCE_MS,
  MAX_SILENCE_MS,
  REDIAL_GAP_MS,
  REPEAT_PONG_AFTER_MS,
  SILENCE_MS,
  SILENT_ROUND_TRIPS,
  type ToHost,
  type ToSeat,
} from "../generated/protocol";
import type { Socket } from "./sockets";

export interface ConnectionEvents {
  opened(): void;
  received(frame: ToSeat): void;
  lost(): void;
}

/** As long as the app tries for. */
const DIAL_MS = 4000;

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
    let [openedAt, pongedAt, lastPing] = [0, 0, 0];
    let patience: number | undefined;
    this.expectNews(DIAL_MS);
    socket.onopen = () => {
      this.isOpen = true;
      openedAt = performance.now();
      this.expectNews(FIRST_WORD_PATIENCE_MS);
      this.events.opened();
    };
    socket.onclose = () => {
      this.close();
      this.timer = setTimeout(() => this.open(), REDIAL_GAP_MS);
      this.events.lost();
    };
    socket.onmessage = ({ data }) => {
      const [now, frame] = [performance.now(), readFrame(data)];
      if (patience === undefined) pongedAt = now;
      this.expectNews((patience ??= patienceFor(now - openedAt)));
      if (frame?.type === "ping") lastPing = frame.sentAt;
      // The last ping is answered again while the next is stuck behind a large frame.
      if (frame?.type === "ping" || now >= pongedAt + REPEAT_PONG_AFTER_MS) {
        this.send({ type: "pong", sentAt: lastPing });
        pongedAt = now;
      }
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

  private expectNews(withinMs: number) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.close();
      this.open();
      this.events.lost();
    }, withinMs);
  }
}

const patienceFor = (roundTripMs: number) =>
  Math.min(Math.max(SILENT_ROUND_TRIPS * roundTripMs, SILENCE_MS), MAX_SILENCE_MS);

function readFrame(data: string | null): ToSeat | null {
  try {
    return JSON.parse(String(data)) as ToSeat | null;
  } catch {
    return null;
  }
}
