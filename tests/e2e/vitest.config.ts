// End-to-end tests drive real processes and browsers, and each spends much of its time waiting for them, so three files run at once.
import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    include: [{ pictures: "pictures/readme.ts", bench: "bench/web.ts" }[mode] ?? "*.test.ts"],
    setupFiles: ["support/setup.ts"],
    // A thorough audit never waits, and must be done before its game's clock runs out.
    maxWorkers: process.env.THOROUGH ? 2 : 3,
    isolate: false,
    testTimeout: process.env.THOROUGH ? 1_800_000 : 120_000,
    hookTimeout: 60_000,
    // As patient as the waits of a page and of a pipe.
    expect: { poll: { timeout: 20_000, interval: 25 } },
  },
}));
