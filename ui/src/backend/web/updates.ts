// Keeps the app for offline use, and lets a new version in only when a reload would cost nothing.

/** Call it in the tab that is the device. `stop` resolves once everything is saved. */
export async function keepOffline(isIdle: () => boolean, stop: () => Promise<void>): Promise<void> {
  navigator.serviceWorker.addEventListener("controllerchange", keepLanguage, { once: true });
  const registration = await navigator.serviceWorker.register("./worker.js");
  const letInIfIdle = () =>
    registration.active && registration.waiting && isIdle() && letIn(registration.waiting, stop);
  // A phone keeps a page for weeks, so it looks for a version when it comes back and takes one when it is put away.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) letInIfIdle();
    else registration.update().catch(() => undefined);
  });
  letInIfIdle();
}

/** On a first visit the words arrive before there is a worker to keep them, so they are asked for again. */
function keepLanguage() {
  const ownWords = `/assets/${document.documentElement.lang}-`;
  for (const { name } of performance.getEntriesByType("resource"))
    if (name.includes(ownWords)) fetch(name).catch(() => undefined);
}

/** Looks for a new version, and lets it in if it is still wanted once it has arrived. */
export async function takeNewVersion(
  isWanted: () => boolean,
  stop: () => Promise<void>,
): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  await registration.update().catch(() => undefined);
  const worker = registration.installing ?? registration.waiting;
  const letInIfWanted = () => worker?.state === "installed" && isWanted() && letIn(worker, stop);
  worker?.addEventListener("statechange", letInIfWanted);
  letInIfWanted();
}

function letIn(worker: ServiceWorker, stop: () => Promise<void>) {
  navigator.serviceWorker.oncontrollerchange = () => stop().then(() => location.reload());
  worker.postMessage("take over");
}
