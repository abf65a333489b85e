// The two WebAssembly modules, which `scripts/web` builds from `src-tauri/crates/wasm` and `wasm-relay`.

declare module "#wasm/two_keys_wasm.js" {
  export default function load(): Promise<unknown>;
  export class Driver {
    constructor(start: string, ms: number, unixMs: number);
    set_time(ms: number, unixMs: number, utcOffsetMinutes: number): void;
    command(json: string): void;
    report(json: string): void;
    signal(signal: "timeout" | "suspend" | "resume" | "shut-down"): void;
    read(name: string, text: string | undefined): void;
    written(error: string | undefined, wasEmptied: boolean): void;
    poll_task(): string | undefined;
    poll_timeout(): number | undefined;
  }
}

declare module "#wasm/two_keys_wasm_relay.js" {
  export default function load(): Promise<unknown>;
  export class Relay {
    constructor(onReport: (json: string) => void);
    order(json: string): void;
  }
}
