// Recovers from a script that the host went away in the middle of sending. A browser never asks for a
// failed module again, so the page is reloaded, which returns to the same place.
import { readStored, store } from "../../kit/storage";

const RETRY_MS = 1000;
/** A script that fails again this soon after a reload, with the host up, would fail for ever. */
const LOOP_MS = 20_000;

/** Reloads the page as soon as the host can serve it. */
export async function reloadOnceHostAnswers(): Promise<void> {
  let hostWasAway = false;
  while (!(await hostAnswers())) {
    hostWasAway = true;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  const { at } = readStored("sessionStorage", "reloaded", { at: 0 });
  if (!hostWasAway && Date.now() - at < LOOP_MS) return;
  const remembered = store("sessionStorage", "reloaded", { at: Date.now() });
  if (hostWasAway || remembered) location.reload();
}

function hostAnswers(): Promise<boolean> {
  return fetch("/", { cache: "no-store", signal: AbortSignal.timeout(3 * RETRY_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );
}
