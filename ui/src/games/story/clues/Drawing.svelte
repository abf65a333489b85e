<!-- @component A drawing, built element by element from its tree of figures, and the same in words. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { ControlView, Drawing, Figure } from "../../../backend/generated/story";
  import Markdown from "../../../components/Markdown.svelte";
  import Zoomable from "../../../components/media/Zoomable.svelte";
  import { feedback } from "../../../kit/feedback";
  import { t } from "../../../words";
  import Scene from "../props/Scene.svelte";

  interface Props {
    drawing: Drawing;
    title: string;
    /** Its clue's. */
    controls: ControlView[];
    remark: Snippet;
  }

  let { drawing, title, controls, remark }: Props = $props();

  const inside = $derived(controls.filter(({ places }) => places.length > 0));

  /** A sheet sets its own text colour, so the large copy is given the clue's. */
  let ink = $state<string>();

  // The host has checked the tree, but a guest need not take a host's word for it.
  const isShape = ({ element }: Figure) =>
    /^(g|rect|circle|ellipse|line|polyline|polygon|path|text)$/.test(element);
  const isInert = ([name, value]: [string, string]) =>
    !/^(on|style|class|id)|href/i.test(name) && !/url|\\/i.test(value);
</script>

{#snippet draw(figures: Figure[])}
  {#each figures.filter(isShape) as figure, index (index)}
    <svelte:element
      this={figure.element}
      xmlns="http://www.w3.org/2000/svg"
      {...Object.fromEntries(Object.entries(figure.attributes).filter(isInert))}
    >
      {figure.text}{@render draw(figure.children)}
    </svelte:element>
  {/each}
{/snippet}

{#snippet picture()}
  <svg
    class="story-drawing"
    viewBox={drawing.viewBox.join(" ")}
    fill="currentColor"
    role="img"
    aria-label={title}
  >
    {@render draw([drawing.root])}
  </svg>
{/snippet}

<div {@attach (element) => void (ink = getComputedStyle(element).color)} style:--drawing-ink={ink}>
  {#if inside.length > 0}
    <Scene viewBox={drawing.viewBox} controls={inside}>{@render picture()}</Scene>
    {@render remark()}
  {:else}
    <Zoomable {title} ground="var(--ground)">{@render picture()}</Zoomable>
  {/if}
  <details>
    <summary onclick={() => feedback("tap")}>{t("ui-story-picture-describe")}</summary>
    <Markdown text={drawing.description} headingLevel={4} />
  </details>
</div>

<style>
  svg,
  details {
    font: 1rem / 1.45 var(--font-body);
    text-align: start;
    text-transform: none;
    -webkit-text-stroke: 0;
  }
  svg {
    display: block;
    width: 100%;
    max-height: max(27rem, 66cqh);
    font-size: 16px;
  }
  svg :global {
    [font-family="sans-serif"] {
      font-family: var(--font-body);
    }
    [font-family="serif"] {
      font-family: var(--font-display);
      font-variant-numeric: lining-nums;
    }
    [font-family="monospace"] {
      font-family: var(--font-mono);
    }
    [font-family="cursive"] {
      font-family: var(--font-hand);
    }
  }
  summary {
    min-height: 46px;
    padding-block: 13px;
    font-size: var(--text-small);
    cursor: pointer;
  }
  details:not([open]) {
    margin-bottom: -12px;
  }
</style>
