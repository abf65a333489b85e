// Keeps the screen on during a game, in which a player may talk for minutes without touching it.

/** Holds the screen on until the returned function is called. */
export function stayAwake(): () => void {
  const lock = "wakeLock" in navigator ? wakeLock() : loopingVideo();
  // A hold lapses when the page is hidden, and a video starts only on a touch, so each touch renews it.
  document.addEventListener("click", lock.hold);
  document.addEventListener("visibilitychange", lock.hold);
  lock.hold();
  return () => {
    document.removeEventListener("click", lock.hold);
    document.removeEventListener("visibilitychange", lock.hold);
    lock.release();
  };
}

const RESTART_EVERY_MS = 5000;
const ignore = () => undefined;

function wakeLock() {
  let held: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  return {
    hold() {
      held = held.then((lock) =>
        lock && !lock.released ? lock : navigator.wakeLock.request().catch(ignore),
      );
    },
    release: () => void held.then((lock) => lock?.release()).catch(ignore),
  };
}

/** For a browser seat on a phone, which is not a secure context and so has no wake lock. */
function loopingVideo() {
  let video: { enable(): Promise<unknown>; disable(): void } | undefined;
  if (navigator.maxTouchPoints > 0) {
    import("nosleep.js").then(({ default: NoSleep }) => (video = new NoSleep()), ignore);
  }
  const hold = () => void video?.enable().catch(ignore);
  // On an iPhone the clip ends for good at its first stall, and only playing it again mends that.
  const restarts = setInterval(hold, RESTART_EVERY_MS);
  return { hold, release: () => (clearInterval(restarts), video?.disable()) };
}
