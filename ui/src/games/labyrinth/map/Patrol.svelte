<!-- @component The goose on the map, with the two tiles that it guards. -->
<script lang="ts">
  import type { Patrol } from "../../../backend/generated/labyrinth";
  import { wayBetween } from "../geometry";
  import Goose from "../Goose.svelte";
  import { whereIs } from "../works";
  import { centreOf } from "./drawing";

  let { patrol }: { patrol: Patrol } = $props();
  const { at, ahead, behind } = $derived(whereIs(patrol));
  const way = $derived(wayBetween(ahead ? at : (behind ?? at), ahead ?? at));
  const looksLeft = $derived(way % 2 === 1 ? way === 3 : patrol.isReturning);
  const { x, y } = $derived(centreOf(at));
</script>

<g class="goose" style:translate="{x}px {y}px" data-testid="goose" data-at="{at.x},{at.y}">
  <g transform="rotate({way * 90})">
    <rect x="-11.5" y={ahead ? -35.5 : -11.5} width="23" height={ahead ? 47 : 23} rx="6" />
    {#if ahead}<path d="M-6-34.5 0-41 6-34.5Z" />{/if}
  </g>
  <g class="bird" style:scale="{looksLeft ? -1.05 : 1.05} 1.05">
    {#key patrol.place}<g class="waddle"><Goose honks={!ahead} /></g>{/key}
  </g>
</g>

<style>
  .goose {
    transition: translate 340ms ease-in-out;
  }
  rect {
    fill: #a82c1c2e;
    stroke: var(--red-ink);
    stroke-width: 1.8;
  }
  path {
    fill: var(--red-ink);
  }
  .bird {
    transition: scale 240ms;
  }
  .waddle {
    animation: waddle 340ms ease-in-out;
  }
  @keyframes waddle {
    30% {
      rotate: -9deg;
    }
    70% {
      rotate: 7deg;
    }
  }
</style>
