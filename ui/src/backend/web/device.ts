// The event loop round the WebAssembly device: it gives the device what happens, and does what the device asks.
import { Driver } from "#wasm/two_keys_wasm.js";
import type { Command, Update } from "../generated/protocol";
import { LazyRelay } from "./relay";
import type { Changes, Store } from "./store";

export { default as loadDevice } from "#wasm/two_keys_wasm.js";

/** `Task` in `src-tauri/crates/wasm`. It has exactly one of these. */
type Task = {
  show?: Update;
  write?: Changes;
  read?: string;
  order?: string;
  notice?: string;
  stop?: object;
};

export interface DeviceOptions {
  store: Store;
  /** With commas. Empty for the public ones. */
  relays: string;
  site: string;
  onUpdate(update: Update): void;
  onCrash(error: unknown): void;
  /** The relay's code could not be fetched. */
  onRelayGone(): void;
}

export class WebDevice {
  private driver: Driver | undefined;
  private readonly relay = new LazyRelay(
    (json) => this.give((driver) => driver.report(json)),
    () => this.options.onRelayGone(),
  );
  private timer: ReturnType<typeof setTimeout> | undefined;
  private writes = Promise.resolve();
  private onStop = (): void => undefined;

  constructor(private readonly options: DeviceOptions) {
    const { store, relays, site } = options;
    const start = JSON.stringify({ files: store.files, relays, site });
    this.driver = new Driver(start, performance.now(), Date.now());
    this.signal("timeout");
  }

  send(command: Command): void {
    this.give((driver) => driver.command(JSON.stringify(command)));
  }

  signal(signal: Parameters<Driver["signal"]>[0]): void {
    this.give((driver) => driver.signal(signal));
  }

  /** Starts on the relay's code, which will soon be needed. */
  fetchRelay(): void {
    this.relay.fetch();
  }

  /** Resolves once everything is saved. */
  shutDown(): Promise<void> {
    return new Promise((resolve) =>
      this.driver ? ((this.onStop = resolve), this.signal("shut-down")) : resolve(),
    );
  }

  /** Stops at once, and saves nothing. */
  abandon(): void {
    clearTimeout(this.timer);
    this.driver = undefined;
    this.relay.notice(JSON.stringify("CloseStation"));
    this.onStop();
  }

  private give(input: (driver: Driver) => void) {
    const { driver } = this;
    if (!driver) return;
    const tasks: Task[] = [];
    try {
      driver.set_time(performance.now(), Date.now(), -new Date().getTimezoneOffset());
      input(driver);
      for (let task = driver.poll_task(); task; task = driver.poll_task())
        tasks.push(JSON.parse(task) as Task);
      const due = driver.poll_timeout();
      clearTimeout(this.timer);
      if (due !== undefined)
        this.timer = setTimeout(() => this.signal("timeout"), Math.ceil(due - performance.now()));
    } catch (error) {
      this.abandon();
      return this.options.onCrash(error);
    }
    for (const task of tasks) this.carryOut(task);
  }

  private carryOut({ show, write, read, order, notice, stop }: Task) {
    if (show) this.options.onUpdate(show);
    if (order) this.relay.order(order);
    if (notice) this.relay.notice(notice);
    if (stop) this.abandon();
    if (read) {
      const text = this.options.store.read(read).catch(() => undefined);
      void text.then((found) => this.give((driver) => driver.read(read, found)));
    }
    if (!write) return;
    this.writes = this.writes
      .then(() => this.options.store.write(write))
      .then(
        (wasEmptied) => this.give((driver) => driver.written(undefined, wasEmptied)),
        (error: Error | null) =>
          this.give((driver) => driver.written(error?.name ?? "AbortError", false)),
      );
  }
}
