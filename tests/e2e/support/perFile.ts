// What is slow to start and holds no test's state is started once for each test file.
import type { AtEnd } from "./pipe";

const cleanUps: Parameters<AtEnd>[0][] = [];

/** Calls `start` on the first use in each file. What it gives to `atEnd` runs after the file's last test. */
export function perFile<T>(start: (atEnd: AtEnd) => Promise<T>): () => Promise<T> {
  let started: Promise<T> | undefined;
  return () => {
    if (started) return started;
    cleanUps.push(() => void (started = undefined));
    return (started = start((cleanUp) => cleanUps.push(cleanUp)));
  };
}

export async function endFile(): Promise<void> {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
}
