// Words the UI's own strings, and the messages that a host sends as data. Both come from the catalogues in `ui/locales`.
import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";
import appCatalogue from "virtual:catalogue/app";
import type { Argument, Conjunction, Message, Refusal } from "../backend/generated/protocol";
import { isolate } from "../kit/direction";
import type { Strings } from "./generated";
import { currentLanguage } from "./language.svelte";

export type StringId = keyof Strings;

/** One of the UI's own strings. Call it when drawing, and do not keep the result in a constant. */
export function t<Id extends StringId>(id: Id, ...[args]: Strings[Id]): string {
  try {
    return format(id, args);
  } catch (error) {
    console.error(error);
    return id;
  }
}

/**
 * A host's message. An older host sends only `words`, and a newer one may send a message that no
 * catalogue here can word.
 */
export function wordMessage(text: Message | null | undefined, words?: string): string {
  try {
    return text ? format(text.id, text.args) : (words ?? "");
  } catch {
    return words ?? text?.id ?? "";
  }
}

export const wordRefusal = ({ text, message }: Refusal): string => wordMessage(text, message);

/** An argument whose items are joined as the language joins a list. */
export const list = (items: Argument[], conjunction: Conjunction = "comma"): Argument => ({
  items,
  conjunction,
});

/** Makes the messages in some Fluent source available. Adding the same source again does nothing. */
export function addCatalogue(source: string): void {
  if (added.has(source)) return;
  added.add(source);
  english.addResource(new FluentResource(source));
}

// Fluent would isolate every argument. Only right-to-left text needs it.
const english = new FluentBundle("en", { useIsolating: false });
const added = new Set<string>();
addCatalogue(appCatalogue);

/** Throws if a message or a variable is missing, however deeply it is nested. */
function format(id: string, args: Record<string, Argument | boolean> = {}): string {
  const variables = Object.entries(args).map(([name, value]) => [name, toVariable(value)] as const);
  return formatVariables(id, Object.fromEntries(variables));
}

function formatVariables(id: string, variables: Record<string, FluentVariable>): string {
  const chosen = currentLanguage()?.bundle;
  const bundle = chosen?.hasMessage(id) ? chosen : english;
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`No catalogue has the message "${id}"`);
  return bundle.formatPattern(pattern, variables);
}

function toVariable(value: Argument | boolean): FluentVariable {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return new FluentNumber(value, { useGrouping: false });
  return toText(value);
}

function toText(value: Argument): string {
  if (typeof value === "number") return String(value);
  if (typeof value === "string") return isolate(value);
  if ("id" in value) return format(value.id, value.args);
  const [first = "", ...rest] = value.items.map(toText);
  return rest.reduce((earlier, next, at) => {
    const joint = at === rest.length - 1 ? value.conjunction : "comma";
    return formatVariables(`list-${joint}`, { earlier, next });
  }, first);
}
