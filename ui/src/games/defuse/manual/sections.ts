// What lies under each tab of the booklet.
import type { InstrumentPanel } from "../../../backend/generated/defuse";
import type { Page } from "./pages";

/** An author's own manual does not say which page goes with an instrument, so there it has a tab to itself. */
export type Section = { page?: Page; panels: InstrumentPanel[] };

/** Instruments come first, in the box's order. A page whose instrument is not plugged in is left out. */
export function sectionsOf(pages: Page[], instruments: InstrumentPanel[]): Section[] {
  const wired = [...new Set(instruments.map(({ kind }) => kind))].map((kind) => ({
    page: pages.find(({ instrument }) => instrument === kind),
    panels: instruments.filter((panel) => panel.kind === kind),
  }));
  const plain = pages.filter(({ instrument }) => !instrument).map((page) => ({ page, panels: [] }));
  return [...wired, ...plain];
}
