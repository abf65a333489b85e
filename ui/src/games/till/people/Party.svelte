<!-- @component A visitor, with the rest of their party around them. -->
<script lang="ts">
  import type { Visitor } from "../../../backend/generated/till";
  import { character, companion } from "./cast";
  import Person from "./Person.svelte";

  let { visitor, frowns }: { visitor: Visitor; frowns: boolean } = $props();
  const adults = $derived([-62, 62].slice(0, visitor.adults - 1));
  const children = $derived([56, -54, 96].slice(0, visitor.children));
</script>

<svg viewBox="-120 -68 240 150" preserveAspectRatio="xMidYMax" aria-hidden="true">
  {#each adults as x, place (x)}
    <g transform="translate({x} -4) scale(.84)">
      <Person look={companion(visitor.look, place, false)} />
    </g>
  {/each}
  <Person look={character(visitor.look)} mood={frowns ? "lost" : "waiting"} />
  {#each children as x, place (x)}
    <g transform="translate({x} {46 + 3 * place}) scale({x < 0 ? -0.62 : 0.62} .62)">
      <Person look={companion(visitor.look, place, true)} />
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
