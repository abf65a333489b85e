<!-- @component Four teeth, on a brass key or as the pattern of a lock. -->
<script lang="ts">
  let { teeth, isKey = false }: { teeth: number[]; isKey?: boolean } = $props();

  const STEP = 9;
</script>

<svg viewBox={isKey ? "0 0 88 42" : "24 0 66 38"} class={{ isKey }} aria-hidden="true">
  {#each teeth as height, at (at)}
    <rect x={31 + at * 14} y={30 - height * STEP} width="10" height={height * STEP + 2} rx="1.5" />
  {/each}
  <rect x={isKey ? 20 : 27} y="30" width={isKey ? 66 : 60} height="5" rx="2" />
  {#if isKey}<circle cx="13" cy="30" r="8.5" />{/if}
</svg>

<style>
  svg {
    display: block;
    height: 42px;
    max-width: 100%;
    fill: currentColor;
  }
  circle {
    fill: none;
    stroke: currentColor;
    stroke-width: 4.5;
  }
</style>
