// What the address that the web app was opened with asks for.

/** Takes an invitation out of the address, so that a reload or a bookmark does not join again. */
export function takeInvitation(): string {
  const { hash, pathname, search } = location;
  if (!/^#twokeys/i.test(hash)) return "";
  history.replaceState(history.state, "", pathname + search);
  // Some cameras escape the fragment. Unlike decodeURIComponent, this never throws.
  return new URLSearchParams(`code=${hash.slice(1)}`).get("code") ?? "";
}

/** A host's own page, which this one may not call but can go to. */
export const isBrowserInvitation = (code: string): boolean =>
  /^http:\/\/([\d.]+|\[[\da-f:]+\]):\d+\/\?app=\w+#\w+$/i.test(code.trim());
