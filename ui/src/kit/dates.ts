// Dates as a player reads them.

/** The year is left out if it is this one. */
export function formatDate(unixSeconds: number): string {
  const date = new Date(unixSeconds * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(undefined, { year, month: "short", day: "numeric" });
}
