// Fetches photos and recordings from the host, one piece at a time.
import type { Transfer } from "../generated/protocol";

/** With null if it could not be had. */
type Deliver = (base64: string | null) => void;

export class MediaFetcher {
  private readonly queue: { media: string; deliver: Deliver }[] = [];
  private text = "";

  constructor(private readonly send: (transfer: Transfer) => void) {}

  fetch(media: string, deliver: Deliver): void {
    if (this.queue.push({ media, deliver }) === 1) this.ask();
  }

  receive(transfer: Transfer): void {
    if (!("media" in transfer) || transfer.media !== this.queue[0]?.media) return;
    if (transfer.type === "piece") this.text += transfer.text;
    if (transfer.type !== "piece" || transfer.isLast) {
      this.queue.shift()?.deliver(transfer.type === "piece" ? this.text : null);
      this.text = "";
    }
    this.ask();
  }

  /** The connection has ended. */
  abandon(): void {
    this.text = "";
    for (const { deliver } of this.queue.splice(0)) deliver(null);
  }

  private ask() {
    const [first] = this.queue;
    if (first) this.send({ type: "want", media: first.media, from: this.text.length });
  }
}
