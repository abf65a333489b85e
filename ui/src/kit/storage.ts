// Small preferences in web storage, which a browser may have turned off or filled with anything.

type Area = "localStorage" | "sessionStorage";

/** The stored fields laid over `defaults`. A field of the wrong type is left out. */
export function readStored<T extends object>(area: Area, key: string, defaults: T): T {
  try {
    const stored = JSON.parse(window[area].getItem(key) ?? "{}") as Record<string, unknown>;
    const fields = Object.entries(defaults).map(([name, fallback]) => [
      name,
      typeof stored[name] === typeof fallback ? stored[name] : fallback,
    ]);
    return Object.fromEntries(fields) as T;
  } catch {
    return defaults;
  }
}

/** Says whether the value will outlast the page. */
export function store(area: Area, key: string, value: object): boolean {
  try {
    window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
