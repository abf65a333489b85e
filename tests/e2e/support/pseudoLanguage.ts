// Serves a stretched, right-to-left language with no Latin letter in it, in place of the Spanish catalogues.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { ROOT } from "./pipe";

const fromUi = createRequire(join(ROOT, "ui/"));
const { parse, serialize, Transformer } = fromUi("@fluent/syntax");

function filesIn(folder: string, ending: string): string[] {
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  const read = (name: string) => readFileSync(join(ROOT, folder, name), "utf8");
  return names.filter((name) => name.endsWith(ending)).map(read);
}

export const latinWords = (text: string): string[] => text.match(/\p{sc=Latin}{3,}/gu) ?? [];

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
  // English passes a colour's name through, where any other language lists its own.
  const english = filesIn("ui/locales/en", ".ftl")
    .join("\n")
    .replaceAll(/\{ \$color(_name)? \}/g, "colour");
  const source = serialize(new Stretcher().visit(parse(english, {})), {});
  const body = `export default ${JSON.stringify({ direction: "rtl", source })}`;
  await page.route("**/assets/es-*.js", (route) =>
    route.fulfill({ body, contentType: "text/javascript" }),
  );
}

/** What the host words is still in Spanish. These are its words, in lower case. */
export function spanishWords(): Set<string> {
  const texts = filesIn("content/games", ".es.yaml").map((file) =>
    Object.values(fromUi("yaml").parse(file).texts).join(" "),
  );
  const collector = new Transformer();
  collector.visitTextElement = (text: { value: string }) => (texts.push(text.value), text);
  collector.visit(parse(filesIn("ui/locales/es/messages", ".ftl").join("\n"), {}));
  return new Set(latinWords(texts.join(" ").toLowerCase()));
}
