// Serves a stretched, right-to-left language with no Latin letter in it, in place of the Spanish catalogues.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { ROOT } from "./pipe";

const { parse, serialize, Transformer } = createRequire(join(ROOT, "ui/"))("@fluent/syntax");

const hebrew = (word: string) =>
  [...word.padEnd(Math.ceil(word.length * 1.3), "w")]
    .map((letter) => String.fromCharCode(0x5d0 + (letter.charCodeAt(0) % 27)))
    .join("");

class Stretcher extends Transformer {
  visitTextElement(text: { value: string }) {
    return Object.assign(text, { value: text.value.replace(/[A-Za-z]+/g, hebrew) });
  }
}

export async function servePseudoLanguage(page: Page): Promise<void> {
  const english = join(ROOT, "ui/locales/en");
  const files = readdirSync(english, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".ftl"),
  );
  const all = parse(files.map((file) => readFileSync(join(english, file), "utf8")).join("\n"), {});
  const body = `export default ${JSON.stringify({ direction: "rtl", source: serialize(new Stretcher().visit(all), {}) })}`;
  await page.route("**/assets/es-*.js", (route) =>
    route.fulfill({ body, contentType: "text/javascript" }),
  );
}
