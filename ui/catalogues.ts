// Serves the Fluent catalogues as modules: `virtual:catalogue/<engine>` for each engine, one for each set of screens that loads later, and `app` for the rest.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "vite";

const PREFIX = "virtual:catalogue/";
const ENGLISH = join(import.meta.dirname, "locales/en");
const GAMES = join(import.meta.dirname, "src/games");
const LATER = ["unlinked", "gifts", "maker", "journal", "specials"];
const COMMENTS = /^#.*\n/gm;

export function catalogues(): Plugin {
  return {
    name: "catalogues",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const files = readdirSync(ENGLISH, { recursive: true, encoding: "utf8" })
        .filter((file) => file.endsWith(".ftl") && ownerOf(file) === basename(id))
        .sort();
      const source = files.map((file) => readFileSync(join(ENGLISH, file), "utf8")).join("\n");
      return `export default ${JSON.stringify(source.replace(COMMENTS, ""))}`;
    },
  };
}

/** `<owner>.ftl` and `<owner>-*.ftl` belong to that engine or set of screens. */
function ownerOf(file: string): string {
  const engines = readdirSync(GAMES, { withFileTypes: true }).filter((one) => one.isDirectory());
  const stem = `${basename(file, ".ftl")}-`;
  const owners = [...engines.map(({ name }) => name), ...LATER];
  return owners.find((name) => stem.startsWith(`${name}-`)) ?? "app";
}
