// A link to the web app that carries a keyring, by which a browser seat's player stays themselves.

const MARK = "#keys=";

export const linkWithKeys = (site: string, keys: string): string =>
  `${site}#${new URLSearchParams({ keys })}`;

export const areKeysOffered = (): boolean => location.hash.startsWith(MARK);

/** Takes it out of the address, so that a reload or a bookmark does not offer it again. */
export function takeOfferedKeys(): string | null {
  if (!areKeysOffered()) return null;
  const keys = new URLSearchParams(location.hash.slice(1)).get("keys");
  history.replaceState(history.state, "", location.pathname + location.search);
  return keys;
}
