<!-- @component The map under the Navigator's fingers, with their marker and pencil on it. -->
<script lang="ts">
  import type { Chart } from "../../../backend/generated/labyrinth";
  import { t } from "../../../words";
  import { wayOfKey } from "../geometry";
  import type { NotesEditor } from "./editor.svelte";
  import { gestures } from "./gestures";
  import InkedMap from "./InkedMap.svelte";
  import Marker from "./Marker.svelte";
  import Patrol from "./Patrol.svelte";
  import Pencil from "./Pencil.svelte";

  let { view, editor, tool }: { view: Chart; editor: NotesEditor; tool: "marker" | "pencil" } =
    $props();
  const { marker, ink } = $derived(editor.notes);
  const shown = $derived(editor.camera.shown);

  function resized(box: DOMRectReadOnly | null | undefined) {
    if (box?.width && box.height) editor.camera.aspect = box.width / box.height;
  }

  function onkeydown(event: KeyboardEvent) {
    const way = wayOfKey(event);
    if (way !== undefined) editor.nudgeMarker(way, view.works);
    else if (event.key === " ") editor.markTile(marker?.at);
    else return;
    event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class={tool}
  role="application"
  aria-label={t("ui-labyrinth-map")}
  tabindex="0"
  style:--tallness={Math.min(1, view.map.length / (view.map[0]?.length ?? 1))}
  data-testid="map"
  data-repeats
  {onkeydown}
  bind:contentRect={null, resized}
  {@attach gestures(editor.camera, () => editor[tool])}
>
  <svg viewBox="{shown.x} {shown.y} {shown.width} {shown.height}" aria-hidden="true">
    <InkedMap map={view.map} landmarks={view.landmarks} scenery={view.scenery} panel={view.works} />
    <Pencil ink={editor.line.length ? [...ink, { line: editor.line }] : ink} />
    {#if view.works?.goose}<Patrol patrol={view.works.goose} />{/if}
    {#if marker}
      <Marker at={marker.at} way={view.rules.explorer === "relative" ? marker.way : undefined} />
    {/if}
  </svg>
</div>

<style>
  div {
    position: relative;
    flex: 1;
    min-height: min(88cqw * var(--tallness), 58cqh);
    border-radius: 6px;
    cursor: pointer;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .pencil {
    cursor: crosshair;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
</style>
