<!-- @component A picture that a tap brings up large, to be pinched, dragged, or worked with buttons and arrow keys. -->
<script lang="ts">
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import ZoomOut from "@lucide/svelte/icons/zoom-out";
  import Panzoom, { type PanzoomObject } from "@panzoom/panzoom";
  import type { Snippet } from "svelte";
  import { on } from "svelte/events";
  import { feedback } from "../../kit/feedback";
  import { t } from "../../words";
  import Button from "../Button.svelte";
  import Sheet from "../Sheet.svelte";

  /** `ground` is the colour behind a drawing that has none of its own. */
  type Props = { title: string; detail?: string; ground?: string; children: Snippet };
  let { title, detail, ground, children }: Props = $props();

  const STEP_PX = 30;
  let isOpen = $state(false);
  let view: PanzoomObject | undefined;

  function handle(picture: HTMLElement) {
    const options = { minScale: 1, maxScale: 6, step: 0.6, contain: "outside" } as const;
    const own = (view = Panzoom(picture, options));
    const stopWheel = on(picture, "wheel", (event) => own.zoomWithWheel(event, { step: 0.3 }));
    return () => (stopWheel(), own.destroy());
  }

  function onkeydown(event: KeyboardEvent) {
    const way = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
    const [x, y] = way[event.key as keyof typeof way] ?? [];
    if (x === undefined || y === undefined) return;
    event.preventDefault();
    view?.pan(x * STEP_PX, y * STEP_PX, { relative: true });
  }
</script>

<div class="picture">
  {@render children()}
  <button
    type="button"
    aria-label={t("ui-media-zoom", { title })}
    data-testid="zoom"
    onclick={() => (feedback("tap"), (isOpen = true))}
  >
    <span><ZoomIn size={16} aria-hidden="true" /></span>
  </button>
</div>

{#if isOpen}
  <Sheet {title} onclose={() => (isOpen = false)} testid="zoomed">
    <div class="window">
      <div class="large" style:background={ground} {@attach handle}>{@render children()}</div>
    </div>
    {#if detail}<p class="muted">{detail}</p>{/if}
    {#snippet footer()}
      <div class="controls">
        <Button
          icon={ZoomOut}
          label={t("ui-media-zoom-out")}
          data-repeats
          onclick={() => view?.zoomOut()}
          {onkeydown}
        />
        <Button
          icon={ZoomIn}
          label={t("ui-media-zoom-in")}
          data-testid="zoom-in"
          data-repeats
          onclick={() => view?.zoomIn()}
          {onkeydown}
        />
      </div>
    {/snippet}
  </Sheet>
{/if}

<style>
  .picture {
    position: relative;
  }
  button {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: end;
    width: 100%;
    cursor: zoom-in;
  }
  button span {
    display: var(--zoom-mark, grid);
    place-items: center;
    width: 28px;
    height: 28px;
    margin: 6px;
    border-radius: 50%;
    background: #000a;
    color: #fff;
  }
  .window {
    margin-inline: calc(-1 * var(--space-4));
    overflow: hidden;
  }
  .large {
    --photo-height: 62vh;
    color: var(--drawing-ink, inherit);
  }
  .controls {
    display: flex;
    justify-content: center;
    gap: var(--space-5);
  }
</style>
