<!-- @component Signs of the goose over a chamber: more feathers the nearer it is, and the bird itself after a catch. -->
<script lang="ts">
  import Feather from "@lucide/svelte/icons/feather";
  import { t } from "../../../words";
  import { scatter } from "../geometry";
  import Goose from "../Goose.svelte";

  let { distance, hasCaught }: { distance: number | null; hasCaught: boolean } = $props();
  const count = $derived(distance === null ? 0 : (4 - distance) * 3);
</script>

<!-- They always lie in the same places, so they do not tell which way the goose is. -->
<svg viewBox="-100 -100 200 200" aria-hidden="true">
  {#each { length: count }, index (index)}
    <g
      transform="rotate({index * 137 + 40}) translate(0 {34 +
        scatter(index, 1) * 16}) rotate({scatter(index, 2) * 360})"
    >
      <path class="feather" d="M0 9C-5 3-4-5 1-9 5-3 4 4 0 9ZM-.5 12 .8-5" />
    </g>
  {/each}
  {#if hasCaught}
    <g class="lunge"><g transform="translate(-52 52) scale(4.2)"><Goose honks /></g></g>
  {/if}
</svg>
{#if distance !== null}
  <p class={{ close: distance === 1 }} data-testid="goose-distance">
    <Feather size={15} aria-hidden="true" />{t("ui-labyrinth-goose-sign", { tiles: distance })}
  </p>
{/if}

<style>
  svg {
    position: absolute;
    inset: 0;
  }
  .feather {
    fill: #fffdf6;
    stroke: #5c4d3b;
    stroke-width: 0.6;
    animation: land 700ms var(--ease);
  }
  .lunge {
    animation: lunge 600ms var(--spring);
  }
  p {
    position: absolute;
    top: 6px;
    left: 6px;
    display: flex;
    align-items: center;
    gap: 3px;
    padding: 0 8px 0 6px;
    border-radius: 12px;
    background: #0c0906;
    color: #fff;
    font: 700 14px/24px var(--font-body);
  }
  .close {
    background: #fffdf6;
    color: #8c1d10;
  }
  @keyframes land {
    from {
      opacity: 0;
      scale: 2;
      rotate: 70deg;
    }
  }
  @keyframes lunge {
    from {
      translate: -90px 60px;
    }
  }
</style>
