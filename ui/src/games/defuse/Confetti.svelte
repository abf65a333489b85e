<!-- @component The box going off: one burst from the top of its positioned parent, and then nothing. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { paint } from "./paints";

  const COLOURS = ["red", "yellow", "blue", "white", "green", "pink"];
  const PIECES = Array.from({ length: 48 }, (_, index) => ({
    fill: paint(COLOURS[index % COLOURS.length] ?? "").fill,
    across: Math.random() * 2 - 1,
    up: Math.random(),
  }));

  let fallen = $state(prefersReducedMotion.current);
</script>

{#if !fallen}
  <div aria-hidden="true" onanimationend={() => (fallen = true)}>
    {#each PIECES as { fill, across, up }, index (index)}
      <i style:background={fill} style:--across={across} style:--up={up}></i>
    {/each}
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: -110px 0 0;
    z-index: 1;
    overflow: hidden;
    pointer-events: none;
  }
  i {
    position: absolute;
    top: 120px;
    left: 50%;
    width: 7px;
    height: 12px;
    animation: burst 2400ms both;
  }
  @keyframes burst {
    from {
      animation-timing-function: cubic-bezier(0.1, 0.9, 0.3, 1);
    }
    22% {
      translate: calc(var(--across) * 150px) calc(30px - var(--up) * 140px);
      animation-timing-function: ease-in;
    }
    80% {
      opacity: 1;
    }
    to {
      opacity: 0;
      translate: calc(var(--across) * 210px) calc(460px - var(--up) * 260px);
      rotate: 1 1 1 calc(var(--across) * 1400deg + 500deg);
    }
  }
</style>
