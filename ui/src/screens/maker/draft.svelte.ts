// The game that is open in the maker: its fields, its undo, and saving it, which also checks it.
import { createContext } from "svelte";
import { SvelteSet } from "svelte/reactivity";
import { find } from "../../backend/app.svelte";
import type { GameSource, Media, MediaFile, Problem } from "../../backend/generated/protocol";
import { toastRefusal } from "../../kit/messages.svelte";
import { asList, asText, GameText, isSameWord, type Path, type Value, valueAt } from "./gameText";

const SAVE_AFTER_MS = 250;
/** Typing in one field is one step to undo, until it stops for this long. */
const ONE_STEP_MS = 2000;
const MAX_STEPS = 100;
const EXTENSIONS: Record<string, string> = {
  "image/jpeg": "jpg",
  "audio/mpeg": "mp3",
  "audio/mp4": "m4a",
};

export const [getDraft, setDraft] = createContext<Draft>();

export class Draft {
  problems = $state.raw<Problem[]>([]);
  /** The maker has tried to go on, so an empty field is now worth a word. */
  isInsisting = $state(false);
  /** The paths that some part of the screen shows the problems of. */
  private readonly claimed = new SvelteSet<Path>();
  private data = $state.raw<unknown>();
  private steps = $state.raw<string[]>([]);
  private yaml: GameText;
  private readonly files: GameSource["files"];
  private readonly translations: GameSource["translations"];
  private lastEdit = { field: "", at: 0 };
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Throws if the source is not YAML. */
  constructor(
    readonly id: string,
    { text, files, translations }: GameSource,
  ) {
    this.yaml = new GameText(text);
    this.data = this.yaml.data();
    this.files = { ...files };
    this.translations = translations;
  }

  get canUndo(): boolean {
    return this.steps.length > 0;
  }

  get hasErrors(): boolean {
    return this.problems.some(({ severity }) => severity === "error");
  }

  value = (path: Path): unknown => valueAt(this.data, path);
  text = (path: Path): string => asText(this.value(path));
  count = (path: Path): number => asList(this.value(path)).length;
  has = (path: Path): boolean => Boolean(this.value(path));
  /** For a field that has a few set words. */
  is = (path: Path, word: string): boolean => isSameWord(this.text(path), word);

  /** Undefined removes the value. */
  set(path: Path, value: Value | undefined): void {
    this.edit((yaml) => yaml.set(path, value));
  }

  /** As a field is typed in. An empty one is left out of the file, unless it is an item of a list. */
  type(path: Path, text: string, before?: (yaml: GameText) => void): void {
    const isKept = text !== "" || typeof path.at(-1) === "number";
    this.edit((yaml) => (before?.(yaml), yaml.set(path, isKept ? text : undefined)), path.join());
  }

  /** One step to undo. Steps that name the same `field` in quick succession are joined. */
  edit(change: (yaml: GameText) => void, field = ""): void {
    const at = Date.now();
    if (!field || field !== this.lastEdit.field || at - this.lastEdit.at > ONE_STEP_MS)
      this.steps = [...this.steps.slice(1 - MAX_STEPS), String(this.yaml)];
    this.lastEdit = { field, at };
    change(this.yaml);
    this.changed();
  }

  /** A change that the maker did not ask for, and so is no step to undo. */
  tidy(change: (yaml: GameText) => void): void {
    change(this.yaml);
    this.changed();
  }

  undo(): void {
    const earlier = this.steps.at(-1);
    if (earlier === undefined) return;
    this.steps = this.steps.slice(0, -1);
    this.yaml = new GameText(earlier);
    this.lastEdit.field = "";
    this.changed();
  }

  /** Gives the path by which the game can name a stored file. */
  attach(file: MediaFile): string {
    const path = `${file.id.slice(0, 12)}.${EXTENSIONS[file.mime] ?? file.mime.split("/")[1]}`;
    this.files[path] = file;
    return path;
  }

  /** The file that an `image` or `audio` field names. */
  media(path: Path): Media | undefined {
    const file = this.files[this.text(path)];
    const description = this.text([...path.slice(0, -1), "description"]);
    return file && { ...file, media: file.id, description };
  }

  /** Saves now if there is anything unsaved. */
  flush(): void {
    if (this.timer !== undefined) void this.save();
  }

  /** Says whether the device took it. */
  async save(): Promise<boolean> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const [title, engine] = [this.text(["title"]), this.text(["engine"]).toLowerCase()];
    const source = { text: String(this.yaml), files: this.files, translations: this.translations };
    const command = { type: "save-draft", game: this.id, title, engine, source } as const;
    const { found, refusal } = await find(command, "problems");
    toastRefusal(refusal);
    this.problems = found ?? this.problems;
    return !refusal;
  }

  /** Takes on the problems under a path, until the returned function is called. */
  claim(path: Path): () => void {
    this.claimed.add(path);
    return () => this.claimed.delete(path);
  }

  /** The problems at or under a path. */
  problemsIn(path: Path): Problem[] {
    return this.problems.filter((problem) => isWithin(problem.path, path));
  }

  /** Those of them that nothing further in shows. */
  problemsAt(path: Path): Problem[] {
    const own = this.problemsIn(path);
    if (own.length === 0) return own;
    const further = [...this.claimed].filter((other) => other.length > path.length);
    return own.filter((one) => !further.some((it) => isWithin(one.path, it)));
  }

  private changed() {
    this.data = this.yaml.data();
    // Not put off by more typing, so a kill never costs more than a moment.
    this.timer ??= setTimeout(() => void this.save(), SAVE_AFTER_MS);
  }
}

const isWithin = (path: Path, outer: Path) =>
  outer.every((step, at) => String(step) === String(path[at]));

/** A problem's path, with its list positions as numbers. */
export const pathOf = ({ path }: Problem): Path =>
  path.map((step) => (/^\d+$/.test(step) ? Number(step) : step));
