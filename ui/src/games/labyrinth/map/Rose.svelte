<!-- @component A compass rose, mirrored with its map. -->
<script lang="ts">
  import type { Mirror } from "../../../backend/generated/labyrinth";
  import { labyrinth as words } from "../../../strings/labyrinth";
  import { towards } from "../geometry";

  let { mirror }: { mirror: Mirror } = $props();
  const flip = $derived({ x: mirror === "horizontal" ? -1 : 1, y: mirror === "vertical" ? -1 : 1 });
  const { north, east, south, west } = words.directions;
</script>

<svg
  viewBox="-28 -28 56 56"
  role="img"
  aria-label={words.rose(flip.y < 0 ? south : north, flip.x < 0 ? west : east)}
>
  <circle r="9" fill="none" stroke="currentColor" stroke-width="0.6" />
  {#each words.initials as initial, way (way)}
    <g transform="scale({flip.x} {flip.y}) rotate({way * 90})" class={{ north: way === 0 }}>
      <path d="M0-14 3-3 0 0-3-3Z" fill="var(--paper)" stroke="currentColor" stroke-width="0.7" />
      <path d="M0-14 3-3 0 0Z" fill="currentColor" />
    </g>
    <text
      x={towards({ x: 0, y: 0 }, way).x * flip.x * 21.5}
      y={towards({ x: 0, y: 0 }, way).y * flip.y * 21.5 + 4.5}
    >
      {initial}
    </text>
  {/each}
</svg>

<style>
  svg {
    width: 56px;
    height: 56px;
  }
  .north {
    color: var(--red-ink);
  }
  text {
    fill: currentColor;
    font: 700 12.5px var(--font-display);
    text-anchor: middle;
  }
</style>
