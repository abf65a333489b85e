<!-- @component A pin on a tile or, given a way, a pointer. -->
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
  <circle r="12" class="halo" />
  {#if way === undefined}
    <path d="M0 7C-3 1-8-3-8-9a8 8 0 0 1 16 0C8-3 3 1 0 7Z" />
    <circle cy="-9" r="3" fill="#fff" />
  {:else}
    <path d="M0-12 9 9 0 4.5-9 9Z" transform="rotate({way * 90})" />
  {/if}
</g>

<style>
  .marker {
    transition: transform var(--quick) var(--ease);
  }
  .halo {
    fill: #0a55c4;
    opacity: 0.2;
  }
  path {
    fill: #0a55c4;
    stroke: #fff;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
</style>
