<!-- @component A game's text. It takes its colour and face from its parent. HTML stays text, and nothing is loaded. -->
<script lang="ts">
  import { directionOf } from "../kit/direction";
  import { parse } from "./markdown/tokens";
  import Tokens from "./markdown/Tokens.svelte";

  interface Props {
    text: string;
    /** Keeps single line breaks, for logs and transcripts. */
    breaks?: boolean;
    /** For a label: one paragraph is drawn as a span, with no block around it. */
    inline?: boolean;
    /** The heading level that the text's largest heading gets. */
    headingLevel?: number;
  }

  let { text, breaks = false, inline = false, headingLevel = 2 }: Props = $props();

  // Held apart so that the text is parsed again only when it differs, not on every update.
  const source = $derived(text);
  const keepsBreaks = $derived(breaks);
  const tokens = $derived(parse(source, keepsBreaks).filter((token) => token.type !== "space"));
  const depths = $derived(tokens.flatMap((token) => (token.type === "heading" ? token.depth : [])));
  const topHeading = $derived(headingLevel - (depths.length ? Math.min(...depths) : 1));
  const only = $derived(tokens.length === 1 ? tokens[0] : undefined);
</script>

{#if inline && only?.type === "paragraph"}
  <span dir={directionOf(text)}><Tokens tokens={only.tokens} {topHeading} /></span>
{:else}
  <div class="markdown"><Tokens {tokens} {topHeading} /></div>
{/if}

<style>
  .markdown {
    --rule: color-mix(in srgb, currentColor 28%, transparent);
    min-width: 0;
    font-variant-emoji: text;
  }
  .markdown :global {
    > * + *,
    :where(blockquote, li) > :where(p, ul, ol, div):not(:first-child) {
      margin-top: 0.75em;
    }
    :where(h2, h3, h4, h5, h6) {
      font-size: 1.1em;
      line-height: 1.2;
    }
    :where(h2) {
      font-size: 1.3em;
    }
    :where(ul, ol) {
      padding-inline-start: 1.6em;
    }
    /* Each item beside the mark that it was typed with. */
    .typed {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      column-gap: 0.4em;
      padding-inline-start: 0.4em;
    }
    .typed > li {
      display: grid;
      grid-column: 1 / -1;
      grid-template-columns: subgrid;
    }
    .mark + div {
      margin-top: 0;
    }
    .mark {
      text-align: end;
    }
    .mark,
    strong {
      unicode-bidi: normal;
    }
    :where(li + li) {
      margin-top: 0.35em;
    }
    :where(blockquote) {
      padding-inline-start: 0.9em;
      border-inline-start: 3px solid var(--rule);
    }
    :where(hr) {
      border: 0;
      border-top: 1px solid var(--rule);
    }
    :where(pre, code) {
      font-family: var(--font-mono);
      font-variant-ligatures: none;
    }
    :where(pre) {
      line-height: 1.35;
    }
    :where(table) {
      width: 100%;
      border-collapse: collapse;
    }
    :where(th, td) {
      padding: 0.4em 0.45em;
      border-bottom: 1px solid var(--rule);
      text-align: start;
      vertical-align: top;
    }
    :where(thead tr) {
      border-bottom: 2px solid;
    }
  }
</style>
