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
    this.relay ??= this.load();
    this.notice(json);
  }

  /** For an order that means nothing to a relay that has had no other. */
  notice(json: string): void {
    const loading = this.relay;
    loading?.then(
      (relay) => relay.order(json),
      () => this.relay === loading && (this.relay = undefined),
    );
  }

  private async load(): Promise<Relay> {
    await load().catch((error: unknown) => {
      this.onMissing();
      throw error;
    });
    return new Relay(this.onReport);
  }
}
