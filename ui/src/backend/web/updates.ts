// Keeps the app for offline use, and lets a new version in only while nothing is being played.

/** Call it in the tab that is the device. `isIdle` says whether a reload would interrupt nothing. */
export async function keepOffline(isIdle: () => boolean): Promise<void> {
  const registration = await navigator.serviceWorker.register("./worker.js");
  const wasControlled = navigator.serviceWorker.controller !== null;
  let hasAsked = false;
  const letIn = () => {
    if (!wasControlled || !registration.waiting || !isIdle()) return;
    hasAsked = true;
    registration.waiting.postMessage("take over");
  };
  navigator.serviceWorker.addEventListener("controllerchange", () => hasAsked && location.reload());
  // A phone keeps a page for weeks, so it looks for a version when it comes back and takes one when it is put away.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) letIn();
    else registration.update().catch(() => undefined);
  });
  letIn();
}

/** Looks for a new version, and if there is one, calls `beforeReload` and reloads into it. */
export async function takeNewVersion(beforeReload: () => void): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  await registration.update().catch(() => undefined);
  const worker = registration.installing ?? registration.waiting;
  const advance = () => {
    if (worker?.state === "installed") worker.postMessage("take over");
    if (worker?.state !== "activated") return;
    beforeReload();
    location.reload();
  };
  worker?.addEventListener("statechange", advance);
  advance();
}
