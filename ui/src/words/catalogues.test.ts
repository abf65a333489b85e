import { parse } from "@fluent/syntax";
import languages from "virtual:languages";
import { expect, test } from "vitest";
import { declarations, messagesIn } from "./declarations";

const screens = import.meta.glob<string>("/locales/en/screens/*.ftl", {
  eager: true,
  query: "?raw",
  import: "default",
});
const messages = import.meta.glob<string>("/locales/en/messages/*.ftl", {
  eager: true,
  query: "?raw",
  import: "default",
});
const translated = import.meta.glob<string>(["/locales/*/*/*.ftl", "!/locales/en/**"], {
  eager: true,
  query: "?raw",
  import: "default",
});
const code = import.meta.glob<string>(
  ["/src/**/*.{ts,svelte}", "!**/*.test.ts", "!/src/words/generated.ts"],
  { eager: true, query: "?raw", import: "default" },
);

const whole = (files: Record<string, string>) => Object.values(files).join("\n");
const idsIn = (source: string) => messagesIn(source).map(({ id }) => id.name);

test("every catalogue parses", () => {
  const { body } = parse(whole({ ...screens, ...messages }), {});
  expect(body.flatMap((entry) => (entry.type === "Junk" ? entry.content : []))).toEqual([]);
});

test("the UI's ids start with ui-, a host's never do, and none is defined twice", () => {
  const [own, hosts] = [idsIn(whole(screens)), idsIn(whole(messages))];
  expect(own.filter((id) => !id.startsWith("ui-"))).toEqual([]);
  expect(hosts.filter((id) => id.startsWith("ui-"))).toEqual([]);
  expect([...own, ...hosts].filter((id, at, all) => all.indexOf(id) !== at)).toEqual([]);
});

test.each(languages.slice(1))(
  "$name has every message, with the variables that English has",
  ({ tag }) => {
    const files = Object.entries(translated).filter(([path]) =>
      path.startsWith(`/locales/${tag}/`),
    );
    const source = whole(Object.fromEntries(files));
    const variables = (of: string) =>
      declarations(of)
        .split("\n")
        .map((line) =>
          [/"[\w-]+"/.exec(line)?.[0], ...(line.match(/\w+(?=: )/g) ?? []).sort()].join(" "),
        );
    expect(parse(source, {}).body.filter(({ type }) => type === "Junk")).toEqual([]);
    expect(variables(source)).toEqual(variables(whole({ ...screens, ...messages })));
  },
);

test("every string is used", () => {
  const used = new Set([
    ...(whole(code).match(/(?<=")ui-[\w-]+(?=")/g) ?? []),
    ...(whole(screens).match(/(?<=\{ *)ui-[\w-]+/g) ?? []),
  ]);
  expect(idsIn(whole(screens)).filter((id) => !used.has(id))).toEqual([]);
});

test("an engine's strings are used only by its screens, which they load with", () => {
  const engines = Object.keys(code).flatMap(
    (path) => /games\/([^/]+)\/index/.exec(path)?.[1] ?? [],
  );
  expect(engines).not.toEqual([]);
  for (const engine of engines) {
    const files = Object.entries(screens).filter(([path]) => RegExp(`/${engine}[.-]`).test(path));
    const others = Object.entries(code).filter(([path]) => !path.includes(`/games/${engine}/`));
    const elsewhere = whole(Object.fromEntries(others));
    const ids = idsIn(whole(Object.fromEntries(files)));
    expect(ids.filter((id) => elsewhere.includes(`"${id}"`))).toEqual([]);
  }
});

test("the generated types are current (`npm run words` rewrites them)", async () => {
  await expect(declarations(whole(screens))).toMatchFileSnapshot("./generated.ts");
});
