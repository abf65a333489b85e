// The web app as `scripts/test` builds it, on a static file server under a sub-path, with a relay of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { onTestFinished } from "vitest";
import { EXAMPLES } from "./internet";
import { ROOT } from "./pipe";

const BUILD = join(ROOT, "target/web-test");
/** The build names this relay, where nothing listens. Each test's own takes its place as the files are read. */
const BUILT_IN_RELAY = "http://127.0.0.1:9";
const PATH = "/two-keys/";
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Sends a body. A benchmark passes a slow one. */
export type Line = (response: ServerResponse, body: Buffer) => unknown;

export type Site = Awaited<ReturnType<typeof serveSite>>;

export async function serveSite(line: Line = (response, body) => response.end(body)) {
  const relay = await startRelay();
  let files = readBuild(relay);
  let isUp = true;
  /** The compressed size of each file that has been sent. */
  const sent = new Map<string, number>();

  const server = createServer(({ url = "", socket }, response) => {
    if (!isUp) return socket.destroy();
    const name = url.startsWith(PATH) ? url.slice(PATH.length).split("?")[0] || "index.html" : "";
    const file = files.get(name);
    if (!file) return response.writeHead(404).end();
    const body = compressed(file);
    sent.set(name, body.length);
    // As GitHub Pages answers.
    response.writeHead(200, {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      "content-encoding": "gzip",
      "cache-control": "max-age=600",
    });
    return line(response, body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => (server.close(), server.closeAllConnections()));

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`,
    relay,
    sent,
    takeDown: () => void (isUp = false),
    /** Publishes a version with this title. Every script and module has a new name, and the old ones are gone. */
    deploy(title: string) {
      const renamed = (text: string) =>
        text.replaceAll(/(-[\w-]{8})\.(js|wasm)\b/g, `$1-${title}.$2`);
      const edit = (text: string) =>
        renamed(text)
          .replace("<title>Two Keys", `<title>${title}`)
          .replaceAll(/"[\da-f]{64}"/g, `"${title}"`);
      files = new Map(
        [...files].map(([name, file]) => [renamed(name), editText(name, file, edit)]),
      );
    },
  };
}

async function startRelay(): Promise<string> {
  const relay = spawn(join(EXAMPLES, "local_relay"), ["--port", "0"]);
  onTestFinished(() => void relay.kill("SIGKILL"));
  const [variable] = await once(relay.stdout, "data");
  return String(variable).trim().replace("TWO_KEYS_RELAY=", "");
}

/** Read once, so that what no test edits is also compressed once. */
const built = new Map<string, Buffer>();

function readBuild(relay: string): Map<string, Buffer> {
  if (built.size === 0) {
    for (const entry of readdirSync(BUILD, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      if (entry.isFile()) built.set(relative(BUILD, path), readFileSync(path));
    }
  }
  const files = new Map(built);
  const script = [...files].find(([, file]) => file.includes(BUILT_IN_RELAY));
  if (!script) throw new Error("The site was not built for tests. Run: scripts/test e2e");
  const edit = (text: string) => text.replaceAll(BUILT_IN_RELAY, relay);
  return files.set(script[0], editText(...script, edit));
}

const editText = (name: string, file: Buffer, edit: (text: string) => string) =>
  /\.(html|js)$/.test(name) ? Buffer.from(edit(String(file))) : file;

const gzipped = new WeakMap<Buffer, Buffer>();

function compressed(file: Buffer): Buffer {
  const body = gzipped.get(file) ?? gzipSync(file);
  gzipped.set(file, body);
  return body;
}
