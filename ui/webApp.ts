// What makes the UI a web app: its policy, its manifest and icons, and a service worker that knows its files.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type HtmlTagDescriptor, type Plugin, transformWithOxc } from "vite";
import { ONE_LANGUAGE } from "./catalogues.ts";

/** An invitation may name any relay. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "connect-src 'self' https: wss: http: ws:",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "media-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const ICONS = {
  "icon-256.png": ["128x128@2x.png", "256x256"],
  "icon-512.png": ["icon.png", "512x512"],
};

const MANIFEST = {
  name: "Two Keys",
  description: "Co-operative games for two people at one table",
  start_url: "./",
  display: "standalone",
  background_color: "#15100c",
  theme_color: "#15100c",
  icons: Object.entries(ICONS).map(([src, [, sizes]]) => ({ src, sizes, type: "image/png" })),
};

const TAGS: HtmlTagDescriptor[] = [
  { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  { tag: "meta", attrs: { name: "referrer", content: "no-referrer" } },
  { tag: "link", attrs: { rel: "manifest", href: "manifest.webmanifest" }, injectTo: "head" },
  { tag: "link", attrs: { rel: "apple-touch-icon", href: "icon-256.png" }, injectTo: "head" },
];

const read = (path: string) => readFileSync(join(import.meta.dirname, path));

export function webApp(): Plugin {
  return {
    name: "web-app",
    enforce: "post",
    transformIndexHtml: () => TAGS,
    async generateBundle(_, bundle) {
      const emit = (fileName: string, source: string | Buffer) =>
        this.emitFile({ type: "asset", fileName, source });
      const files = Object.keys(bundle)
        .filter((name) => name.startsWith("assets/"))
        .sort();
      // These are kept once they have been fetched.
      const languages = Object.values(bundle).flatMap((file) => {
        const tag = file.type === "chunk" && file.facadeModuleId?.split(ONE_LANGUAGE)[1];
        return tag ? [[tag, file.fileName] as const] : [];
      });
      const isOnDemand = (name: string) =>
        languages.some(([, file]) => file === name) || /relay.*\.wasm$/.test(name);
      const first = [
        "./",
        "favicon.png",
        "manifest.webmanifest",
        ...files.filter((name) => !isOnDemand(name)),
      ];
      const page = bundle["index.html"];
      const version = createHash("sha256").update(
        files.join() + String(page?.type === "asset" && page.source),
      );
      const define = {
        VERSION: JSON.stringify(version.digest("hex")),
        FIRST_FILES: JSON.stringify(first),
        LANGUAGE_FILES: JSON.stringify(Object.fromEntries(languages)),
      };
      const { code } = await transformWithOxc(String(read("web/worker.ts")), "worker.ts", {
        define,
      });
      emit("worker.js", code.replace("export {};", ""));
      emit("manifest.webmanifest", JSON.stringify(MANIFEST));
      for (const [name, [source]] of Object.entries(ICONS))
        emit(name, read(`../src-tauri/icons/${source}`));
    },
  };
}
