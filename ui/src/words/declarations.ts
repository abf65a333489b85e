// Writes the TypeScript type of each string's arguments, from its Fluent source. Only tests import this.
import { Message, parse, Visitor } from "@fluent/syntax";
import type { MessageReference, SelectExpression, VariableReference } from "@fluent/syntax";

const PLURAL_KEY = /^(zero|one|two|few|many|other|[\d.]+)$/;

export const messagesIn = (source: string): Message[] =>
  parse(source, {}).body.filter((entry) => entry instanceof Message);

/** The text of `generated.ts`. */
export function declarations(source: string): string {
  const messages = new Map(messagesIn(source).map((message) => [message.id.name, message]));
  const lines = [...messages].map(([id, message]) => {
    const variables = new Variables(messages);
    variables.visit(message);
    const fields = [...variables.types].map(([name, type]) => `${name}: ${type}`);
    return `  "${id}": [${fields.length > 0 ? `{ ${fields.join("; ")} }` : ""}];`;
  });
  return [
    "// Generated from ui/locales/en/screens by `npm run words`. Do not edit.",
    'import type { Argument } from "../backend/generated/protocol";',
    "",
    "export interface Strings {",
    ...lines.sort(),
    "}",
    "",
  ].join("\n");
}

/** Gathers the variables of a message, and of those that it refers to. */
class Variables extends Visitor {
  readonly types = new Map<string, string>();

  constructor(private readonly messages: Map<string, Message>) {
    super();
  }

  override visitVariableReference({ id }: VariableReference) {
    if (!this.types.has(id.name)) this.types.set(id.name, "Argument");
  }

  override visitMessageReference({ id }: MessageReference) {
    const message = this.messages.get(id.name);
    if (!message) throw new Error(`"${id.name}" is in no catalogue of screens`);
    this.visit(message);
  }

  override visitSelectExpression(select: SelectExpression) {
    const keys = select.variants.map(({ key }) =>
      key.type === "Identifier" ? key.name : key.value,
    );
    if (select.selector.type === "VariableReference")
      this.types.set(select.selector.id.name, selectorType(keys));
    this.genericVisit(select);
  }
}

/** Without an `other` variant, a selector takes only its own keys, so a new case is a type error. */
function selectorType(keys: string[]): string {
  if (keys.every((key) => PLURAL_KEY.test(key))) return "number";
  if (keys.every((key) => key === "yes" || key === "no")) return "boolean";
  return keys.includes("other") ? "string" : keys.map((key) => `"${key}"`).join(" | ");
}
