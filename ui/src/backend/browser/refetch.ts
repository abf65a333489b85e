// Reloads a browser seat, which returns it to the same place. A reload with the host away would lose the page.
import { readStored, store } from "../../kit/storage";

const RETRY_MS = 1000;
/** A script that fails again this soon after a reload, with the host up, would fail for ever. */
const LOOP_MS = 20_000;

/** Resolves once the host can serve the page, and says whether that took waiting. */
export async function waitForHost(): Promise<boolean> {
  let waited = false;
  while (!(await hostAnswers())) {
    waited = true;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return waited;
}

/** Recovers from a script that was cut short. A browser never asks for a failed module again without a reload. */
export async function refetchScripts(): Promise<void> {
  const hostWasAway = await waitForHost();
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
