// A game's YAML, edited a field at a time. Comments, and keys that the maker has no form for, stay as they were.
import {
  Document,
  isAlias,
  isCollection,
  isMap,
  isScalar,
  isSeq,
  parseDocument,
  Scalar,
  visit,
} from "yaml";

/** The keys and list positions that lead to a value. */
export type Path = readonly (string | number)[];
export type Value = string | Value[] | { [key: string]: Value };

/** Every scalar is text, as it is to the loader, so `007` and `no` stay as they were typed. */
const READING = {
  schema: "failsafe",
  customTags: ["null" as const],
  merge: true,
  version: "1.2",
} as const;
const WRITING = {
  defaultKeyType: "PLAIN",
  defaultStringType: "QUOTE_DOUBLE",
  doubleQuotedAsJSON: true,
  lineWidth: 0,
} as const;
/** A game file may not hold these. */
const CONTROLS = /(?![\n\t])\p{Cc}/gu;

export class GameText {
  private document: Document;

  /** Throws if the text is not YAML. */
  constructor(text: string) {
    this.document = parseDocument(text, { ...READING, customTags: [...READING.customTags] });
    if (this.document.errors[0]) throw this.document.errors[0];
    this.expandAliases();
  }

  /** An edit through an alias would change every use of it, so each use gets a copy. */
  private expandAliases() {
    const copies = new Map<unknown, Value>();
    const isMerge = ({ key }: { key: unknown }) => isScalar(key) && key.source === "<<";
    visit(this.document, {
      Node: (_, node) => {
        if (!isAlias(node) && !(isMap(node) && node.items.some(isMerge))) return;
        copies.set(node, node.toJS(this.document, { maxAliasCount: -1 }) as Value);
        return visit.SKIP;
      },
    });
    visit(this.document, {
      Node: (_, node) => (copies.has(node) ? this.node(copies.get(node) as Value) : undefined),
    });
  }

  static of(data: Value): GameText {
    const text = new GameText("");
    text.document.contents = text.node(data);
    return text;
  }

  data(): unknown {
    return this.document.toJS({ maxAliasCount: -1 });
  }

  /** Undefined removes the value. What is missing on the way to it is made. */
  set(path: Path, value: Value | undefined): void {
    const spelt = this.spell(path);
    if (value === undefined) {
      if (this.document.hasIn(spelt)) this.document.deleteIn(spelt);
      return;
    }
    for (let length = 1; length < spelt.length; length++) {
      const [holder, isList] = [spelt.slice(0, length), typeof spelt[length] === "number"];
      const node: unknown = this.document.getIn(holder, true);
      // The loader takes one item for a list of one.
      const items = isScalar(node) && node.value ? [String(node.value)] : [];
      if (!isCollection(node)) this.document.setIn(holder, this.node(isList ? items : {}));
      else if (node.items.length === 0) node.flow = false;
    }
    const [old, fresh] = [this.document.getIn(spelt, true), this.node(value)];
    if (isScalar(old))
      Object.assign(fresh, { comment: old.comment, commentBefore: old.commentBefore });
    this.document.setIn(spelt, fresh);
  }

  /** Moves an item of a list, with its comments. */
  move(list: Path, from: number, to: number): void {
    const node: unknown = this.document.getIn(this.spell(list), true);
    if (isSeq(node)) node.items.splice(to, 0, ...node.items.splice(from, 1));
  }

  toString(): string {
    return this.document.toString(WRITING);
  }

  private node(value: Value) {
    const node = this.document.createNode(value, { aliasDuplicateObjects: false });
    visit(node, {
      Scalar(key, scalar) {
        if (typeof scalar.value !== "string") return;
        const text = (scalar.value = scalar.value.replace(CONTROLS, ""));
        if (key !== "key" && /^\S.*\n/.test(text)) scalar.type = Scalar.BLOCK_LITERAL;
      },
    });
    return node;
  }

  /** The path, with each key spelt as the file has it. */
  private spell(path: Path): (string | number)[] {
    const spelt: (string | number)[] = [];
    for (const step of path) {
      const holder: unknown = spelt.length
        ? this.document.getIn(spelt, true)
        : this.document.contents;
      const keys = isMap(holder) ? holder.items.map(({ key }) => String(key)) : [];
      spelt.push(keys.find((key) => isSameWord(key, step)) ?? step);
    }
    return spelt;
  }
}

/** The value at a path in `GameText.data()`. */
export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce<unknown>((holder, step) => {
    if (typeof step === "number") return asList(holder)[step];
    const entries = typeof holder === "object" && holder ? Object.entries(holder) : [];
    return entries.find(([key]) => isSameWord(key, step))?.[1];
  }, data);
}

export const asList = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : value ? [value] : [];

export function asText(value: unknown): string {
  if (typeof value === "string") return value;
  // A bare `{A}` is a map to YAML, and a player's name to the loader.
  const keys = Object.keys(value ?? {}).join();
  return keys === "A" || keys === "B" ? `{${keys}}` : "";
}

/** The loader ignores letter case, and how the words of a key are joined. */
export function isSameWord(one: string | number, other: string | number): boolean {
  const letters = (word: string | number) =>
    String(word)
      .toLowerCase()
      .replace(/[\s_-]/g, "");
  return letters(one) === letters(other);
}
