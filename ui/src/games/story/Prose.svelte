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
  .opening :global(.markdown > p[dir="ltr"]:first-child::first-letter) {
    color: var(--accent-text);
    margin-right: -0.04em;
    font: 700 2em / 0.8 var(--font-heading);
  }
</style>
