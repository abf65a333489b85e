<!-- @component The Navigator's lines and marks, in SVG. -->
<script lang="ts">
  import { polyline } from "../geometry";
  import { centreOf } from "./drawing";
  import type { Ink, Mark } from "./notes";

  let { ink }: { ink: Ink[] } = $props();

  const MARKS: Record<Mark, string> = {
    maybe: "M-4.5-4C-4-9.5 5.5-9 4.5-3.5 4-.5 0 0 0 3.5M0 7.6V7.8",
    cross: "M-8-8 8 8M8-8-8 8M-9 0 0-9M0 9 9 0M-9 0 0 9M0-9 9 0",
    lit: "M-8 1-2 8 11-10",
  };
</script>

<g class="pencil">
  {#each ink as item, index (index)}
    {#if "line" in item}
      <path d={polyline(item.line)} data-testid="pencil-line" />
    {:else}
      <path
        class={item.mark}
        d={MARKS[item.mark]}
        transform="translate({centreOf(item.at).x} {centreOf(item.at).y})"
        data-testid="pencil-{item.mark}"
      />
    {/if}
  {/each}
</g>

<style>
  .pencil {
    fill: none;
    stroke: #4a3f9e;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
    opacity: 0.85;
  }
  .cross {
    stroke-width: 1.7;
  }
  .lit {
    stroke-width: 3.2;
  }
</style>
