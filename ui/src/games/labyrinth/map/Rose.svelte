<!-- @component A compass rose, mirrored with its map. -->
<script lang="ts">
  import type { Direction, Mirror } from "../../../backend/generated/labyrinth";
  import { t } from "../../../words";
  import { COMPASS_POINTS, towards } from "../geometry";

  let { mirror }: { mirror: Mirror } = $props();
  const flip = $derived({ x: mirror === "horizontal" ? -1 : 1, y: mirror === "vertical" ? -1 : 1 });
  const name = (direction: Direction) => t("ui-labyrinth-direction", { direction });
</script>

<svg
  viewBox="-28 -28 56 56"
  role="img"
  aria-label={t("ui-labyrinth-rose", {
    top: name(flip.y < 0 ? "south" : "north"),
    right: name(flip.x < 0 ? "west" : "east"),
  })}
>
  <circle r="9" fill="none" stroke="currentColor" stroke-width="0.6" />
  {#each COMPASS_POINTS as direction, way (way)}
    <g transform="scale({flip.x} {flip.y}) rotate({way * 90})" class={{ north: way === 0 }}>
      <path d="M0-14 3-3 0 0-3-3Z" fill="var(--paper)" stroke="currentColor" stroke-width="0.7" />
      <path d="M0-14 3-3 0 0Z" fill="currentColor" />
    </g>
    <text
      x={towards({ x: 0, y: 0 }, way).x * flip.x * 21.5}
      y={towards({ x: 0, y: 0 }, way).y * flip.y * 21.5 + 4.5}
    >
      {t("ui-labyrinth-initial", { direction })}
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
