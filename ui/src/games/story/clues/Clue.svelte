<!-- @component One clue, under its label. The style sheets make it look like the thing that it is. -->
<script lang="ts">
  import type { ClueView } from "../../../backend/generated/story";
  import Markdown from "../../../components/Markdown.svelte";
  import Attached from "../../../components/media/Attached.svelte";
  import Controls from "../props/Controls.svelte";
  import Remark from "../props/Remark.svelte";
  import { codeWidth, withEntriesApart } from "./bodies";
  import Chat from "./Chat.svelte";
  import Drawing from "./Drawing.svelte";
  import Grid from "./Grid.svelte";
  import Scraps from "./Scraps.svelte";
  import "./printed.css";
  import "./handmade.css";
  import "./displays.css";

  let { clue }: { clue: ClueView } = $props();

  const isRecord = $derived(clue.type === "log" || clue.type === "transcript");
  const body = $derived(isRecord ? withEntriesApart(clue.body) : clue.body);
  const controls = $derived(clue.controls ?? []);
  /** A scene's remark goes right under it, where the finger is. */
  const isAScene = $derived(controls.some(({ places }) => places.length > 0));
</script>

{#snippet remark()}<Remark text={clue.remark} />{/snippet}

<article data-testid="clue" data-clue={clue.id} tabindex="-1">
  <h3>{clue.title}</h3>
  <div class="story-thing" data-look={clue.type} style:--code-width={codeWidth(body)}>
    {#if clue.drawing}<Drawing drawing={clue.drawing} title={clue.title} {controls} {remark} />{/if}
    <Attached attached={clue.attached} title={clue.title} />
    {#if clue.scraps}<Scraps scraps={clue.scraps} title={clue.title} />{/if}
    {#if clue.grid}<Grid grid={clue.grid} id={clue.id} title={clue.title} />{/if}
    {#if clue.type === "chat"}
      <Chat text={body} />
    {:else if body}
      <Markdown text={body} breaks={clue.keepsLineBreaks} headingLevel={4} />
    {/if}
    <Controls {controls} />
    {#if !isAScene && (controls.length > 0 || clue.remark)}{@render remark()}{/if}
  </div>
</article>

<style>
  article {
    container-type: inline-size;
    outline: none;
    scroll-margin: var(--space-3);
    animation: rise var(--slow) var(--ease);
  }
  h3 {
    margin: 0 var(--space-1) var(--space-2);
    color: var(--muted);
    font: 700 0.9375rem / 1.3 var(--font-body);
    text-wrap: wrap;
  }
  /* No specificity, so that every look overrides it. */
  :global(:where(.story-thing)) {
    --ground: var(--paper);
    --focus: currentColor;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-4) clamp(12px, 4.5cqw, 24px);
    border-radius: 3px;
    background-color: var(--ground);
    color: var(--ink);
    /* It stops short of the next clue's title. */
    box-shadow:
      0 1px 2px #0006,
      0 6px 16px -8px #0009;
  }
  :global(.story-thing :is(h4, h5, h6)) {
    font-family: inherit;
  }
  :global(.story-thing .markdown table) {
    font-size: min(1em, 1.0625rem);
    line-height: 1.3;
  }
  :global(.story-thing .markdown :is(th, td)) {
    padding-inline: 0.3em;
  }
  :global(.story-thing .markdown pre) {
    font-size: clamp(0.75rem, (100cqw - 56px) / var(--code-width) / 0.6, var(--code-size, 1rem));
    text-align: start;
  }
  /* A shadow on the right while there is more to scroll to. The first layer moves with the text and hides it. */
  :global(.story-thing [data-scrolls-sideways]) {
    background:
      linear-gradient(var(--ground) 0 0) right / 10px 100% no-repeat local,
      linear-gradient(90deg, #0000, color-mix(in srgb, currentColor 55%, #0000)) right 1px top / 8px
        100% no-repeat;
  }
</style>
