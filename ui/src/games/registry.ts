// Finds each engine's screens and covers by their place in this folder.
import type { JsonValue } from "../backend/generated/protocol";
import { addCatalogue } from "../words";
import type { EngineUi } from "./engine";

/** An engine as the frame sees it: its views, actions and options are opaque JSON. */
export type AnyEngine = EngineUi<JsonValue, JsonValue, JsonValue>;

const engines = import.meta.glob<AnyEngine>("./*/index.ts", { import: "default" });
const covers = import.meta.glob<string>("./*/covers/*.svg", {
  eager: true,
  query: "?url",
  import: "default",
});

/** Loads an engine's screens and words. Rejects if this build has none for it. */
export async function loadEngine(engine: string): Promise<AnyEngine> {
  const load = engines[`./${engine}/index.ts`];
  if (!load) throw new Error(`No screens for the engine "${engine}"`);
  const ui = await load();
  addCatalogue(ui.catalogue);
  return ui;
}

/** The address of a game's own cover, or else the one for the maker's games, or its engine's. */
export function coverUrl(engine: string, game: string): string | undefined {
  // A setting has one cover for all its difficulties.
  const own = game.replace(":", "-").replace(/^(case-[a-z]+)-\d$/, "$1");
  const name = game.startsWith("made-") ? "made" : own;
  return covers[`./${engine}/covers/${name}.svg`] ?? covers[`./${engine}/covers/default.svg`];
}
