// Serves the Fluent catalogues as modules. English is `virtual:catalogue/<engine>` for each engine, one for each set of screens
// that loads later, and `app` for the rest. Any other language is one module, which `virtual:languages` loads when it is chosen.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "vite";
import languages from "./locales/languages.json" with { type: "json" };

export const ONE_LANGUAGE = "virtual:language/";
const LOCALES = join(import.meta.dirname, "locales");
const GAMES = join(import.meta.dirname, "src/games");
const LATER = ["unlinked", "gifts", "maker", "journal", "specials"];
const COMMENTS = /^#.*\n/gm;

export function catalogues(): Plugin {
  return {
    name: "catalogues",
    resolveId: (id) => (/^virtual:(catalogue|language)/.test(id) ? `\0${id}` : null),
    load(id) {
      const name = basename(id);
      if (id === "\0virtual:languages") return listOfLanguages();
      if (id.startsWith("\0virtual:catalogue/"))
        return exported(sourceOf("en", (file) => ownerOf(file) === name));
      if (!id.startsWith(`\0${ONE_LANGUAGE}`)) return null;
      const { direction } = languages[name as keyof typeof languages];
      return exported({ direction, source: sourceOf(name, () => true) });
    },
  };
}

const exported = (value: unknown) => `export default ${JSON.stringify(value)}`;

function listOfLanguages(): string {
  const entries = Object.entries(languages).map(([tag, { name }]) => {
    const load = tag === "en" ? "undefined" : `() => import("${ONE_LANGUAGE}${tag}")`;
    return `{ tag: "${tag}", name: ${JSON.stringify(name)}, load: ${load} }`;
  });
  return `export default [${entries.join()}]`;
}

function sourceOf(tag: string, isWanted: (file: string) => boolean): string {
  const files = readdirSync(join(LOCALES, tag), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ftl") && isWanted(file))
    .sort();
  const source = files.map((file) => readFileSync(join(LOCALES, tag, file), "utf8")).join("\n");
  return source.replace(COMMENTS, "");
}

/** `<owner>.ftl` and `<owner>-*.ftl` belong to that engine or set of screens. */
function ownerOf(file: string): string {
  const engines = readdirSync(GAMES, { withFileTypes: true }).filter((one) => one.isDirectory());
  const stem = `${basename(file, ".ftl")}-`;
  const owners = [...engines.map(({ name }) => name), ...LATER];
  return owners.find((name) => stem.startsWith(`${name}-`)) ?? "app";
}
