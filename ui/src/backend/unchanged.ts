// Every update is a whole state. Sharing its unchanged parts with the last one spares redrawing them.

/** A value equal to `next`, made of `previous`'s own objects wherever those are equal too. */
export function keepUnchanged<T>(previous: unknown, next: T): T {
  if (previous === next || !isContainer(previous) || !isContainer(next)) return next;
  if (Array.isArray(previous) !== Array.isArray(next)) return next;
  const entries = Object.entries(next).map(
    ([key, value]) => [key, keepUnchanged(previous[key], value)] as const,
  );
  const before = Object.entries(previous);
  const same =
    entries.length === before.length &&
    entries.every(
      ([key, value], index) => before[index]?.[0] === key && before[index][1] === value,
    );
  if (same) return previous as T;
  return (
    Array.isArray(next) ? entries.map(([, value]) => value) : Object.fromEntries(entries)
  ) as T;
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
