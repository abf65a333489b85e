// Markdown, except where its marks are more likely a clue's facts: a sum, a range, a row of blanks, a line of Morse.
// What is still lost, `check` reports (`load/prose.rs` in the rules).
import { Tokenizer, type Tokens } from "marked";

const WORDLIKE = /[\p{L}\p{N}]/u;
const MORSE = /^\s*[.·•-][\s.·•/-]*$/;
const firstLine = (source: string) => source.split("\n", 1)[0] ?? "";

export class AsTyped extends Tokenizer {
  // A tag is ordinary text, and the Markdown around it still works.
  override html(): undefined {}
  override tag(): undefined {}
  /** `[Note]: 1987` would vanish. */
  override def(): undefined {}

  /** Not `_ _ _ _`, `- - -` or `* * * *`, nor a line among others of Morse, nor one with nothing to divide. */
  override hr(source: string): Tokens.Hr | undefined {
    const [line = "", next = ""] = source.split("\n", 2);
    if (!/^\s*(-{3,}|\*\*\*|\* \* \*)\s*$/.test(line)) return undefined;
    const last = this.lexer.tokens.at(-1);
    if (!last && source.trim() === line.trim()) return undefined;
    const neighbours = [next, last?.type === "paragraph" ? last.raw : ""];
    return neighbours.some((text) => MORSE.test(text)) ? undefined : super.hr(source);
  }

  /** Not `- . -`, or a number alone on its line. */
  override list(source: string): Tokens.List | undefined {
    const isBare = ({ text }: Tokens.ListItem) => !/[^\s.·•*+_–—-]/.test(text);
    return this.ifMeant(
      () => super.list(source),
      ({ items }) => !items.every(isBare),
    );
  }

  /** Not `>>>`, `> 5.5` or `>= £20`. */
  override blockquote(source: string): Tokens.Blockquote | undefined {
    const line = firstLine(source);
    const isBeforeANumber = /^\s*> ?=? ?(?!\d+[.)] )[£$€-]?\d/.test(line);
    const isArrows = !WORDLIKE.test(line) && />.*>/.test(line);
    return isBeforeANumber || isArrows ? undefined : super.blockquote(source);
  }

  /** Not `#` or `# # #`. */
  override heading(source: string): Tokens.Heading | undefined {
    return /^[\s#]*$/.test(firstLine(source)) ? undefined : super.heading(source);
  }

  /** Not a line that merely has a dash or an equals sign under it. */
  override lheading(source: string): Tokens.Heading | undefined {
    return this.ifMeant(
      () => super.lheading(source),
      ({ text, raw }) => WORDLIKE.test(text) && /(--|===)\s*$/.test(raw),
    );
  }

  /** Not a line of waves. */
  override fences(source: string): Tokens.Code | undefined {
    const code = super.fences(source);
    return code && /^\s*~/.test(code.raw) && !/^\s*~+\w*\n[^]*~~~\s*$/.test(code.raw)
      ? undefined
      : code;
  }

  /** Only `~~these~~`, and not from the middle of a word or a range. */
  override del(source: string, masked: string, before = ""): Tokens.Del | undefined {
    const isMeant = source.startsWith("~~") && !WORDLIKE.test(before);
    return isMeant ? super.del(source, masked, before) : undefined;
  }

  override emStrong(
    source: string,
    masked: string,
    before = "",
  ): Tokens.Em | Tokens.Strong | undefined {
    if (!/^[*_]/.test(source)) return undefined;
    const token = super.emStrong(source, masked, before) ?? this.boldBesideLetters(source);
    if (!token) return undefined;
    if (source.startsWith("_")) {
      const words = token.text.replace(/^_(.*)_$/s, "$1");
      return /\p{Ll}/u.test(words) && !words.includes("_") ? token : undefined;
    }
    // `*67*` is more likely keyed into a phone than stressed.
    if (token.type === "em" && /^[\d#]+$/.test(token.text)) return undefined;
    // `2*3*4`, `*A*E` and `L**K at the B**K` are not emphasis, though `un**believ**able` is.
    const after = source.charAt(token.raw.length);
    const isInAWord =
      token.type === "em"
        ? /[a-z\d)*]/i.test(before) || /[a-z\d]/i.test(after)
        : /\d/.test(before) || (/[a-z]/i.test(before) && /\s/.test(token.text));
    return isInAWord ? undefined : token;
  }

  /** Reading a block queues its text. Left there, that would be mistaken for the paragraph before it. */
  private ifMeant<T>(read: () => T | undefined, isMeant: (block: T) => boolean): T | undefined {
    const queued = this.lexer.inlineQueue.length;
    const block = read();
    if (block && isMeant(block)) return block;
    this.lexer.inlineQueue.splice(queued);
    return undefined;
  }

  /** Markdown will not end bold between punctuation and a letter, and scripts with no spaces always put one there. */
  private boldBesideLetters(source: string): Tokens.Strong | undefined {
    const [raw, text] = /^\*\*(?![\s*])([^*\n]*[^\s*\\])\*\*(?!\*)/.exec(source) ?? [];
    if (!raw || !text || !WORDLIKE.test(text)) return undefined;
    return { type: "strong", raw, text, tokens: this.lexer.inlineTokens(text) };
  }
}
