<!-- @component A red counter on a tile. Given a way, it points. -->
<script lang="ts">
  import type { Point } from "../../../backend/generated/labyrinth";
  import { centreOf } from "./drawing";

  let { at, way }: { at: Point; way?: number } = $props();
  const { x, y } = $derived(centreOf(at));
</script>

<g
  class="marker"
  style:transform="translate({x}px, {y}px)"
  data-testid="marker"
  data-at="{at.x},{at.y}"
  data-way={way}
>
  <circle r="13" class="halo" />
  {#if way === undefined}
    <circle r="11" class="ring" />
    <circle r="11" class="rim" />
  {:else}
    <path d="M0-12 9 9 0 4.5-9 9Z" transform="rotate({way * 90})" />
  {/if}
</g>

<style>
  .marker {
    transition: transform var(--quick) var(--ease);
  }
  .halo {
    fill: var(--red-ink);
    opacity: 0.2;
  }
  .ring {
    fill: none;
    stroke: #fff;
    stroke-width: 5.5;
  }
  .rim {
    fill: none;
    stroke: var(--red-ink);
    stroke-width: 3.5;
  }
  path {
    fill: var(--red-ink);
    stroke: #fff;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
</style>
