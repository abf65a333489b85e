// Side by side, both seats react to the same state. What they both say or play should be heard once.

const justNow = new Set<string>();

/** Whether the same thing has already been passed here in this turn of the event loop. */
export function isEcho(what: unknown): boolean {
  const key = JSON.stringify(what);
  if (justNow.has(key)) return true;
  justNow.add(key);
  setTimeout(() => justNow.delete(key));
  return false;
}

/** Call on each press. A busy device runs input before timers, and a second tap is no echo of the first. */
export function forgetEchoes(): void {
  justNow.clear();
}
