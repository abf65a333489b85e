// The language that the screen is in. Whatever is drawn from it is drawn again when it changes.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import languages from "virtual:languages";

/** English has no bundle of its own here, since every language falls back on it. */
type Language = { tag: string; bundle?: FluentBundle };

let current = $state.raw<Language>();
let wanted = "";

/** Undefined until one has loaded. */
export const currentLanguage = (): Language | undefined => current;

/** The first of the system's that the app has. */
export function systemLanguage(): string {
  const tags = navigator.languages.map((tag) => tag.split("-")[0]?.toLowerCase());
  return tags.find((tag) => languages.some((language) => language.tag === tag)) ?? "en";
}

/** For dates: the system's own variety of the language, if it has one. */
export function dateLocale(): string {
  const tag = current?.tag ?? "en";
  return navigator.languages.find((own) => own.split("-")[0] === tag) ?? tag;
}

/** If its words cannot be fetched, the screen stays as it was, and this gives false. */
export async function showLanguage(tag: string): Promise<boolean> {
  wanted = tag;
  const load = languages.find((language) => language.tag === tag)?.load;
  if (!load) return show({ tag: "en" }, "ltr");
  const words = await load().catch(() => undefined);
  if (wanted !== tag) return true;
  if (!words) {
    current ??= { tag: "en" };
    return false;
  }
  // Fluent would isolate every argument. Only right-to-left text needs it.
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(words.default.source));
  return show({ tag, bundle }, words.default.direction);
}

function show(language: Language, dir: "ltr" | "rtl"): true {
  current = language;
  Object.assign(document.documentElement, { lang: language.tag, dir });
  return true;
}
