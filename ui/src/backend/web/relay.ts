// The way to a relay. Its code is large, so it is fetched only when a device first opens a station.
import load, { Relay } from "#wasm/two_keys_wasm_relay.js";

export class LazyRelay {
  private relay: Promise<Relay> | undefined;

  constructor(
    private readonly onReport: (json: string) => void,
    private readonly onMissing: () => void,
  ) {}

  /** If the code cannot be fetched, the device hears nothing, and in time opens its station again. */
  order(json: string): void {
    this.fetch();
    this.notice(json);
  }

  fetch(): void {
    if (this.relay) return;
    this.relay = load().then(() => new Relay(this.onReport));
    this.relay.catch(() => {
      this.relay = undefined;
      this.onMissing();
    });
  }

  /** For an order that means nothing to a relay that has had no other. */
  notice(json: string): void {
    this.relay?.then(
      (relay) => relay.order(json),
      () => undefined,
    );
  }
}
