// Dates as a player reads them.
import { dateLocale } from "../words/language.svelte";

/** The year is left out if it is this one. */
export function formatDate(unixSeconds: number): string {
  const date = new Date(unixSeconds * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(dateLocale(), { year, month: "short", day: "numeric" });
}

/** A date that the device gave as `YYYY-MM-DD`. It is the same wherever it is read. */
export const formatDay = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(`${date}T12:00Z`).toLocaleDateString(dateLocale(), { ...parts, timeZone: "UTC" });
