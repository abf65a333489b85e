<!-- @component One tile from above, by lamplight: its four sides, and whatever stands on it. -->
<script lang="ts">
  import Landmark from "@lucide/svelte/icons/landmark";
  import type { Chamber } from "../../../backend/generated/labyrinth";
  import { pictureOf } from "../landmarks";
  import Lantern from "../Lantern.svelte";
  import Doorway from "./Doorway.svelte";
  import { isPassable } from "./narration";
  import { floorShapes, PAINTS, rubbleShapes, wallShapes, type Shape } from "./scenery";
  import Water from "./Water.svelte";

  let { view }: { view: Chamber } = $props();
  const scenery = $derived(view.scenery);
  const paint = $derived(PAINTS[scenery]);
  const Picture = $derived(view.landmark === null ? null : (pictureOf(view.landmark) ?? Landmark));
  const onward = $derived(view.sides.findIndex(({ passage }) => isPassable(passage)));
</script>

{#snippet drawn(shapes: Shape[])}
  {#each shapes as { d, fill, stroke }, index (index)}<path {d} {fill} {stroke} />{/each}
{/snippet}

<g stroke-width="0.9" stroke-linejoin="round" stroke-linecap="round">
  {@render drawn(floorShapes(scenery))}
  {#if view.works && view.works.depthHere !== null}
    <Water depth={view.works.depthHere} isUnderfoot />
  {:else if view.works?.inDoorway}
    <circle r="44" fill="#35635b" stroke="#c79a45" stroke-width="3" />
    <circle r="38" fill="none" stroke="#e3b45f" stroke-width="2.4" stroke-dasharray="0.1 9.85" />
  {/if}

  {#each view.sides as { passage }, way (way)}
    <g transform="rotate({way * 90})">
      {@render drawn(wallShapes(scenery, passage !== "wall"))}
      {#if passage === "door" || passage === "shut-door"}
        <Doorway isOpen={passage === "door"} />
      {:else if passage === "drained" || passage === "flooded"}
        <Water depth={view.works?.depths[way] ?? 0} />
      {/if}
      {#if passage === "rubble"}
        {@render drawn(rubbleShapes(scenery))}
      {:else if passage === "gate"}
        <path
          class="iron"
          d="M-23-59-17-84M23-59 17-84M-27-66-21-68M-29-74-19-76M27-66 21-68M29-74 19-76"
        />
        <path class="arrow" d="M0-86 12-71H5V-56H-5V-71H-12Z" />
      {:else if passage === "barred"}
        <path d="M-24-58H24L38-92H-38Z" fill={paint.dark} opacity="0.6" />
        <path
          class="iron"
          d="M-20-59-31-90M-10-59-15-90M0-59V-90M10-59 15-90M20-59 31-90M-26-64H26M-35-84H35"
        />
        <circle cy="-74" r="8" fill="#b5382a" stroke="#1b0d08" />
        <path d="M-4-74H4" stroke="#fff" stroke-width="3" />
      {:else if isPassable(passage)}
        <path class="chevron" d="M-8-66 0-74 8-66" />
      {/if}
    </g>
  {/each}

  {#if view.lantern}
    <circle r="40" fill="#ffd262" opacity="0.3" />
    <circle r="30" fill="#ffe9a8" opacity="0.5" />
    <g transform="scale(2.7)" color="#2a1a0c"><Lantern lit /></g>
  {:else if Picture}
    <circle cx="2" cy="4" r="31" fill="#000" opacity="0.3" />
    <circle r="30" fill={paint.dark} stroke="#e3b45f" stroke-width="1.6" />
    <circle r="26.5" fill="none" stroke="#e3b45f" stroke-width="0.5" />
    <Picture x={-19} y={-19} size={38} color="#ffe2a0" strokeWidth={1.4} />
  {:else if view.inGateway}
    <path class="arrow" d="M0-28 22-2H9V26H-9V-2H-22Z" transform="rotate({onward * 90})" />
  {/if}
</g>

<style>
  .chevron {
    fill: none;
    stroke: #fff3cf;
    stroke-width: 3;
  }
  .iron {
    fill: none;
    stroke: #c9c2b4;
    stroke-width: 2.4;
  }
  .arrow {
    fill: #f6c667;
    stroke: #2a1a0c;
    stroke-width: 1.4;
  }
</style>
