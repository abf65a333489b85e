// The web app's service worker. It keeps one version whole, and a new one waits until the page lets it in.
declare const self: ServiceWorkerGlobalScope;
/** `webApp.ts` fills these in. What is not among the first files is kept once it has been used. */
declare const VERSION: string;
declare const FIRST_FILES: string[];
/** Each is named `assets/<tag>-<hash>.js`. */
declare const LANGUAGE_FILES: Record<string, string>;

const PREFIX = `two-keys ${self.registration.scope} `;
const ownCache = () => caches.open(PREFIX + VERSION);

self.addEventListener("install", (event) => {
  // Every name but the page's own has a hash in it, so the browser's cache can only be right about those.
  const request = (file: string) =>
    new Request(file, { cache: file.startsWith("assets/") ? "force-cache" : "reload" });
  const keep = async (files: string[]) => (await ownCache()).addAll(files.map(request));
  event.waitUntil(languagesInUse().then((files) => keep([...FIRST_FILES, ...files])));
});

/** This version's files for the languages that an earlier one kept. */
async function languagesInUse(): Promise<string[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const isKept = (tag: string) => kept.flat().some(({ url }) => url.includes(`/assets/${tag}-`));
  return Object.entries(LANGUAGE_FILES).flatMap(([tag, file]) => (isKept(tag) ? [file] : []));
}

self.addEventListener("message", () => void self.skipWaiting());

self.addEventListener("activate", (event) => {
  const isOld = (name: string) => name.startsWith(PREFIX) && name !== PREFIX + VERSION;
  const tidy = caches
    .keys()
    .then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(tidy.then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(self.registration.scope)) event.respondWith(answer(event));
});

async function answer(event: FetchEvent): Promise<Response> {
  const [cache, { request }] = [await ownCache(), event];
  const isThePage = ["", "index.html"].includes(
    new URL(request.url).pathname.slice(new URL(self.registration.scope).pathname.length),
  );
  const kept = await cache.match(isThePage ? "./" : request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && request.url.includes("/assets/"))
    event.waitUntil(cache.put(request, response.clone()));
  return response;
}

export {};
