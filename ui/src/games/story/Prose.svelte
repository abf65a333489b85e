<!-- @component The story's own voice, set like a page of a novel. -->
<script lang="ts">
  import Markdown from "../../components/Markdown.svelte";
  import { curlQuotes } from "./quotes";

  let { text, opening = false }: { text: string; opening?: boolean } = $props();
</script>

<div class={["prose", { opening }]}><Markdown text={curlQuotes(text)} headingLevel={3} /></div>

<style>
  .prose {
    font-size: 1.0625rem;
    line-height: 1.55;
  }
  .prose :global(strong) {
    color: var(--accent-text);
  }
  /* A puzzle's rules, which are no part of the story. */
  .prose :global(blockquote:has(> p:first-child + ul:last-child)) {
    padding: var(--space-3);
    border: 1px solid var(--rule);
    border-radius: var(--radius-small);
    font-size: 0.9375rem;
    line-height: 1.4;
  }
  .prose :global(blockquote > p:first-child + ul:last-child) {
    margin-top: var(--space-1);
    padding-inline-start: 1.1em;
  }
  .opening :global(.markdown > p[dir="ltr"]:first-child::first-letter) {
    color: var(--accent-text);
    margin-right: -0.04em;
    font: 700 2em / 0.8 var(--font-heading);
  }
</style>
