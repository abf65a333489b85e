<!-- @component The Navigator's screen: an inked map with a note in its margin, and tools to keep track with. -->
<script lang="ts">
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import ZoomOut from "@lucide/svelte/icons/zoom-out";
  import { untrack } from "svelte";
  import type { Action, Chart } from "../../../backend/generated/labyrinth";
  import Button from "../../../components/Button.svelte";
  import Markdown from "../../../components/Markdown.svelte";
  import { puzzleOf } from "../../../kit/roles";
  import { t } from "../../../words";
  import type { BoardProps } from "../../engine";
  import Levers from "../levers/Levers.svelte";
  import { NotesEditor } from "./editor.svelte";
  import Legend from "./Legend.svelte";
  import { notesFrom } from "./notes";
  import Paper from "./Paper.svelte";
  import Rose from "./Rose.svelte";
  import { describeGoose } from "./symbols";
  import Tools from "./Tools.svelte";
  import Viewport from "./Viewport.svelte";

  let { view, play, act, scratch }: BoardProps<Chart, Action> = $props();
  const ZOOM_STEP = 1.6;
  // The board is mounted afresh for each deal, and its tiles never change within one.
  const editor = untrack(
    () =>
      new NotesEditor(view, notesFrom(play.scratch.map, puzzleOf(play)), (notes) =>
        scratch("map", notes),
      ),
  );
  const { mirror, explorer } = $derived(view.rules);
  const goose = $derived(view.works?.goose);
  let tool = $state<"marker" | "pencil">("marker");
  const hint = $derived(
    tool === "pencil"
      ? t("ui-labyrinth-pencil-hint")
      : t("ui-labyrinth-marker-hint", { partner: play.names.A, relative: explorer === "relative" }),
  );
</script>

<div class="navigator">
  <Paper>
    <div class="sheet">
      <div class="margin">
        <Rose {mirror} />
        <div class="heading">
          {#if mirror !== "none"}<h2>{t("ui-labyrinth-mirrored", { mirror })}</h2>{/if}
          <p class="by-touch">{hint}</p>
          <p class="by-keys">{t("ui-labyrinth-keys-hint")}</p>
        </div>
        <div class="zoom">
          <Button
            variant="quiet"
            icon={ZoomOut}
            label={t("ui-labyrinth-zoom-out")}
            data-repeats
            disabled={editor.camera.zoom <= 1}
            onclick={() => editor.zoom(1 / ZOOM_STEP)}
          />
          <Button
            variant="quiet"
            icon={ZoomIn}
            label={t("ui-labyrinth-zoom-in")}
            data-repeats
            disabled={editor.camera.zoom >= editor.camera.maxZoom}
            onclick={() => editor.zoom(ZOOM_STEP)}
          />
        </div>
      </div>
      <Viewport {view} {editor} {tool} />
      {#if goose}<p class="visually-hidden" aria-live="polite">{describeGoose(goose)}</p>{/if}
      <Legend {...view} goose={goose ? t("ui-labyrinth-legend-goose") : undefined} />
      {#if view.note}<div class="note"><Markdown text={view.note} /></div>{/if}
    </div>
  </Paper>
  <div class="controls">
    {#if view.works?.levers.length}<Levers panel={view.works} {act} />{/if}
    <Tools {editor} bind:tool />
  </div>
</div>

<style>
  .navigator {
    display: flex;
    flex-direction: column;
    max-width: 46rem;
    min-height: 100%;
    margin: auto;
    padding: var(--space-1) 6px 0;
  }
  .controls {
    position: sticky;
    bottom: 0;
    background: var(--bg);
    box-shadow: 0 -6px 8px -4px #0006;
  }
  .sheet {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
  }
  .margin {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    margin-block: -6px -4px;
  }
  .heading {
    flex: 1 1 96px;
    color: var(--ink-muted);
    font-size: min(var(--text-small), 20px);
    line-height: 1.2;
  }
  .by-keys,
  .navigator:has(:global([role="application"]:focus-visible)) .by-touch {
    display: none;
  }
  .navigator:has(:global([role="application"]:focus-visible)) .by-keys {
    display: block;
  }
  h2 {
    color: var(--red-ink);
    font: 700 1.15em/1.15 var(--font-body);
  }
  .zoom {
    --accent-text: var(--ink);
    --raised: var(--paper-shade);
    display: flex;
  }
  .note {
    color: var(--ink-muted);
    font: 700 1.3rem/1.05 var(--font-hand);
    text-align: center;
  }
  .note :global(em) {
    color: var(--ink);
    font-style: normal;
  }
  /* On a wide screen the words stand beside the map, which has the whole height. */
  @container (min-aspect-ratio: 3/2) and (min-width: 640px) {
    .navigator {
      max-width: 68rem;
    }
    .sheet {
      display: grid;
      grid-template: auto 1fr auto / minmax(0, 3fr) minmax(0, 2fr);
      column-gap: var(--space-4);
    }
    .sheet > :global([role="application"]) {
      grid-area: 1 / 1 / -1;
    }
    .sheet > :global(ul) {
      align-self: center;
    }
  }
</style>
