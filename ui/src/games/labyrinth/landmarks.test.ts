// @vitest-environment jsdom
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { showLanguage } from "../../words/language.svelte";
import { pictureOf, pictureOnMap } from "./landmarks";

test("a name finds its picture by any of its words", () => {
  expect(pictureOf("bell")).toBeDefined();
  expect(pictureOf("Three Cracked BELLS")).toBe(pictureOf("bell"));
  expect(pictureOf("constructor")).toBeUndefined();
});

test("two names never share a picture on the map", () => {
  const names = { 1: "black cat", 2: "white cat", 3: "bell", 4: "bell" };
  expect(["1", "2", "3", "4"].map((digit) => Boolean(pictureOnMap(digit, names)))).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

const ROOT = join(import.meta.dirname, "../../../..");
const read = (path: string) => readFileSync(join(ROOT, path), "utf8");

/** Each landmark of a translated game, in English and in Spanish. */
function authoredNames(file: string): [string, string][] {
  type Maze = { id: string; landmarks: Record<string, string> };
  const { texts } = parse(read(file)) as { texts: Record<string, string> };
  return Object.entries(texts).flatMap(([key, spanish]): [string, string][] => {
    const [, id, digit] = /^mazes\.(.+)\.landmarks\.(\d)@/.exec(key) ?? [];
    if (!digit) return [];
    const { mazes } = parse(read(file.replace(".es.", "."))) as { mazes: Maze[] };
    return [[mazes.find((maze) => maze.id === id)?.landmarks[digit] ?? "", spanish]];
  });
}

test("every landmark has the same picture in Spanish as in English", async () => {
  const games = readdirSync(join(ROOT, "content/games"));
  const translated = games.filter((file) => file.endsWith(".es.yaml"));
  const authored = translated.flatMap((file) => authoredNames(`content/games/${file}`));
  const catalogue = read("ui/locales/es/messages/labyrinth.ftl");
  const stock = [...catalogue.matchAll(/^labyrinth-landmark-(\w+) = (.+)$/gm)];
  expect(authored).toContainEqual(["sundial", "reloj de sol"]);
  expect(stock).toHaveLength(9);
  const names = [...authored, ...stock.map((match) => match.slice(1))];
  const pictures = names.map(([english = ""]) => pictureOf(english));

  onTestFinished(async () => void (await showLanguage("en")));
  await showLanguage("es");
  expect(names.filter(([, spanish = ""], at) => pictureOf(spanish) !== pictures[at])).toEqual([]);
  expect(pictureOf("bell")).toBe(pictureOf("campana"));
});
