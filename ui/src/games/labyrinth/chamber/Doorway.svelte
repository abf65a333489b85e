<!-- @component The iron door in the top wall of a chamber. Its leaves slide when a lever moves. -->
<script lang="ts">
  let { isOpen }: { isOpen: boolean } = $props();
</script>

<path d="M-24.5-61H24.5V-55H-24.5Z" fill="#c79a45" stroke="#2a1a0c" />
{#each [1, -1] as side (side)}
  <g transform="scale({side} 1) translate(-24.4 -58) skewX(22.8)">
    <g class={["leaf", { open: isOpen }]}>
      <path d="M0 0H24.4L41.2-40H0Z" fill="#35635b" stroke="#0b1715" stroke-width="1.2" />
      <path d="M4-5H21.5L34-35H4Z" fill="#284c46" stroke="#6fa398" stroke-width="0.6" />
      <path d="M2-9H27M2-30H36" stroke="#e3b45f" stroke-width="2.2" stroke-dasharray="0.1 4.5" />
    </g>
  </g>
{/each}
<g
  class={["wheel", { open: isOpen }]}
  transform="translate(0 -75)"
  fill="none"
  stroke="#f2cd7c"
  stroke-width="2"
>
  <circle r="7.5" fill="#14241f" />
  <path d="M-10 0H10M-5-8.7 5 8.7M5-8.7-5 8.7" stroke-width="1.6" />
</g>

<style>
  .leaf,
  .wheel {
    transition:
      scale 480ms ease-in-out,
      opacity 200ms;
  }
  .leaf.open {
    scale: 0.2 1;
  }
  .wheel.open {
    opacity: 0;
  }
</style>
