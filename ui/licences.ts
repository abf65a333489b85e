// Gathers the licences of the packages that the UI is built from, for Settings and as a file beside the UI.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const MODULE = "virtual:licences";

export function licences(): Plugin {
  return {
    name: "licences",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(gather())}` : null),
    generateBundle() {
      const source = gather().map(({ name, text }) => `# ${name}\n\n${text}\n`);
      this.emitFile({ type: "asset", fileName: "licences.txt", source: source.join("\n") });
    },
  };
}

type Locked = { dev?: boolean; devOptional?: boolean; license?: string };

function gather(): { name: string; text: string }[] {
  const lock = readFileSync(join(import.meta.dirname, "package-lock.json"), "utf8");
  const { packages } = JSON.parse(lock) as { packages: Record<string, Locked> };
  return Object.entries(packages).flatMap(([path, { dev, devOptional, license = "" }]) => {
    const folder = join(import.meta.dirname, path);
    if (!path || dev || devOptional || !existsSync(folder)) return [];
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
    return {
      name: path.replace(/.*node_modules\//, ""),
      text: texts.join("\n\n") || standardText(license),
    };
  });
}

/** For a package that names its licence and carries no copy. Apache's asks that one be passed on. */
function standardText(license: string): string {
  const apache = join(import.meta.dirname, "node_modules/@tauri-apps/api/LICENSE-APACHE-2.0");
  return license === "Apache-2.0" ? readFileSync(apache, "utf8").trim() : license;
}
