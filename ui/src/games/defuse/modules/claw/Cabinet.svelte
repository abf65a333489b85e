<!-- @component The claw's cabinet, with whichever bars and prizes this player can see. -->
<script lang="ts">
  import type { PlacedPrize } from "../../../../backend/generated/defuse";
  import { t } from "../../../../words";
  import { columnName, placeOf } from "../../drawings/squares";
  import { DRAWINGS } from "./prizes";

  type Props = { claw: string; floors?: string[]; walls?: string[]; prizes?: PlacedPrize[] };

  let { claw, floors = [], walls = [], prizes = [] }: Props = $props();

  const CELL = 50;

  function cornerOf(square: string) {
    const { column, row } = placeOf(square);
    return { x: column * CELL, y: row * CELL };
  }

  const at = $derived(cornerOf(claw));
</script>

{#snippet bar(line: string)}
  <path class="bar" d={line} /><path class="stripes" d={line} />
{/snippet}

<svg class="cabinet" viewBox="-20 -20 224 224" aria-hidden="true">
  <rect class="tank" width="200" height="200" rx="6" />
  {#each [0, 1, 2, 3] as line (line)}
    <text x={(line + 0.5) * CELL} y="-6">{columnName(line)}</text>
    <text x="-11" y={(line + 0.5) * CELL + 5}>{line + 1}</text>
    {#if line > 0}<path class="rule" d="M{line * CELL} 0v200M0 {line * CELL}h200" />{/if}
  {/each}
  {#each prizes as { prize, square } (prize)}
    {const { x, y } = $derived(cornerOf(square))}
    {const Drawing = $derived(DRAWINGS[prize])}
    <Drawing x={x + 12} y={y + 15} size={26} color="#ffe9a3" />
  {/each}
  {#each floors.map(cornerOf) as { x, y }, index (index)}
    {@render bar(`M${x + 3} ${y + CELL}h${CELL - 6}`)}
  {/each}
  {#each walls.map(cornerOf) as { x, y }, index (index)}
    {@render bar(`M${x + CELL} ${y + 3}v${CELL - 6}`)}
  {/each}
  <g class="claw" style:translate="{at.x}px {at.y}px">
    <circle cx="25" cy="25" r="21" />
    <path d="M25 4v8M25 12 9 22l2 14 6 6M25 12l16 10-2 14-6 6M20 11h10" />
  </g>
</svg>
<p class="visually-hidden" role="status">{t("ui-defuse-claw-at", { square: claw })}</p>
<ul class="visually-hidden">
  {#each prizes as placed (placed.prize)}<li>{t("ui-defuse-claw-prize", placed)}</li>{/each}
  {#each floors as square (square)}<li>{t("ui-defuse-claw-floor", { square })}</li>{/each}
  {#each walls as square (square)}<li>{t("ui-defuse-claw-wall", { square })}</li>{/each}
</ul>

<style>
  .cabinet {
    flex: none;
    width: var(--cabinet);
    max-width: 100%;
    fill: none;
  }
  .tank {
    fill: #07222e;
    stroke: #9aa0a8;
    stroke-width: 3;
  }
  .rule {
    stroke: #7fd4ff2e;
  }
  text {
    fill: #d9dce0;
    font: 700 14px var(--font-mono);
    text-anchor: middle;
  }
  .bar {
    stroke: #ffcf33;
    stroke-linecap: round;
    stroke-width: 7;
  }
  .stripes {
    stroke: #151515;
    stroke-dasharray: 4 6;
    stroke-width: 5;
  }
  .claw {
    stroke: #fff;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3.5;
    transition: translate var(--slow) var(--ease);
  }
  circle {
    fill: #7fd4ff30;
    stroke: none;
  }
</style>
