// Builds the UI that the app's window and browser seats both load, or with `--mode web` the web app, and configures its unit tests.
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { join } from "node:path";
import type { Plugin } from "postcss";
import { defineConfig } from "vitest/config";
import { catalogues } from "./catalogues.ts";
import { licences } from "./licences.ts";
import { webApp } from "./webApp.ts";

/** Fontsource ships every script in two formats. The app carries Latin, as WOFF2. */
const latinFontsOnly: Plugin = {
  postcssPlugin: "latin-fonts-only",
  Once(root) {
    root.walkAtRules("font-face", (face) => {
      face.walkDecls("src", (source) => {
        if (source.value.includes("-latin-")) source.value = source.value.split(",")[0] ?? "";
        else face.remove();
      });
    });
  },
};

const here = (path: string) => join(import.meta.dirname, path);

export default defineConfig(({ mode }) => ({
  // The web app may be put under any path.
  base: mode === "web" ? "./" : "/",
  envPrefix: mode === "web" ? ["TWO_KEYS_SITE", "TWO_KEYS_RELAY"] : "VITE_",
  plugins: [svelte(), catalogues(), licences(), mode === "web" && webApp()],
  css: { postcss: { plugins: [latinFontsOnly] } },
  resolve: {
    ...(process.env.VITEST && { conditions: ["browser"] }),
    alias: {
      "#backend": here(mode === "web" ? "src/backend/web/index.ts" : "src/backend/embedded.ts"),
      "#wasm": here("../target/wasm/bound"),
    },
  },
  build: {
    target: ["es2022", "safari16"],
    // Every asset stays a file of its own, out of the start-up script and within the content security policy.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  test: {
    include: ["src/**/*.test.ts"],
    setupFiles: ["src/words/testSetup.ts"],
    pool: "threads",
    maxWorkers: "100%",
  },
}));
