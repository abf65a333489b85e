<!-- @component One printed page of the manual. Its children are its footer. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import Markdown from "../../../components/Markdown.svelte";
  import { keptScroll } from "../../../kit/scrolls";
  import { t } from "../../../words";
  import Advice from "../Advice.svelte";
  import type { Keep } from "../../kept.svelte";
  import Chart from "./Chart.svelte";
  import type { Page } from "./pages";
  import Pairs from "./Pairs.svelte";
  import Words from "./Words.svelte";

  type Props = { page: Page; keep: Keep; advice?: string; children: Snippet };

  let { page, keep, advice, children }: Props = $props();

  const scroll = keptScroll(untrack(() => `page ${page.title}`));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<article tabindex="0" aria-label={page.title || t("ui-defuse-manual-title")} {@attach scroll}>
  <div class="text">
    {#if advice}<Advice text={advice} />{/if}
    {#if page.preface}<div class="preface"><Markdown text={page.preface} /></div>{/if}
    {#if page.title}<h2>{page.title}</h2>{/if}
    {#each page.blocks as block, at (at)}
      {#if block.type === "prose"}
        <div class="prose"><Markdown text={block.text} headingLevel={3} /></div>
      {:else if block.type === "words"}
        <Words words={block.words} {keep} />
      {:else if block.type === "pairs"}
        <Pairs rows={block.rows} />
      {:else}
        <Chart headings={block.headings} rows={block.rows} />
      {/if}
    {/each}
  </div>
  <footer>{@render children()}</footer>
</article>

<style>
  article {
    --focus: var(--ink);
    --staple: linear-gradient(90deg, #777, #eee, #666) no-repeat;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    height: 100%;
    padding: var(--space-4) min(24px, 3.4cqw) var(--space-3) min(36px, 6cqw);
    overflow: hidden auto;
    border-radius: 3px 10px 10px 3px;
    background:
      var(--staple) 5px 18% / 3px 34px,
      var(--staple) 5px 82% / 3px 34px,
      linear-gradient(90deg, #5c4d3b66, #5c4d3b11 14px, #0000 30px),
      var(--paper);
    box-shadow:
      2px 2px 0 var(--paper-shade),
      4px 4px 0 #b7a682;
    color: var(--ink);
    outline-offset: -3px;
    scrollbar-color: var(--ink-muted) transparent;
  }
  /* Over an instrument, the page has a shadow at its foot, so that it never seems to end where it is only cut off. */
  article:not(:last-child)::after {
    content: "";
    position: sticky;
    bottom: calc(-1 * var(--space-3));
    flex: none;
    height: 22px;
    margin: calc(-1 * var(--space-3)) max(-24px, -3.4cqw) calc(-1 * var(--space-3))
      max(-36px, -6cqw);
    background: linear-gradient(#5c4d3b00, #5c4d3b26 65%, #5c4d3b80);
    pointer-events: none;
  }
  .text {
    animation: rise var(--quick) var(--ease);
  }
  .text > :global(* + *) {
    margin-top: var(--space-3);
  }
  h2 {
    padding-bottom: 4px;
    border-bottom: 4px double;
    font-size: 1.375rem;
    text-transform: uppercase;
  }
  .preface {
    padding: var(--space-3);
    border: 2px solid;
  }
  .prose :global {
    h3 {
      padding: 5px 9px;
      background: var(--ink);
      color: var(--paper);
      font: 700 1rem/1.25 var(--font-body);
      text-wrap: wrap;
    }
    ol > li {
      margin: 0;
      padding: 7px 0 7px 2px;
    }
    ol > li + li {
      border-top: 1px dotted var(--ink-muted);
    }
    ol > li::marker {
      color: #a01b12;
      font-weight: 700;
    }
    .markdown > h3 + ol {
      margin-top: 2px;
    }
    blockquote {
      color: var(--ink-muted);
      font-style: italic;
    }
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 var(--space-2);
    margin-top: auto;
    padding-top: var(--space-2);
    border-top: 1px solid;
    color: var(--ink-muted);
    font: 0.8125rem var(--font-mono);
    text-transform: uppercase;
  }
  /* With room for two pages and no instrument beside it, the booklet lies open. */
  @container (width >= 1000px) {
    article:last-child {
      padding: var(--space-5) 36px var(--space-3);
      border-radius: 10px;
      background:
        var(--staple) 50% 18% / 3px 34px,
        var(--staple) 50% 82% / 3px 34px,
        linear-gradient(90deg, #0000 47%, #5c4d3b11 49%, #5c4d3b66 50%, #5c4d3b11 51%, #0000 53%),
        var(--paper);
    }
    article:last-child .text {
      columns: 2;
      column-gap: 72px;
    }
    .text :global(:is(ol, ul, dl, table, p)) {
      break-inside: avoid;
    }
    .text :global(:is(h2, h3)) {
      break-after: avoid;
    }
  }
</style>
