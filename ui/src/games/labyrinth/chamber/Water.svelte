<!-- @component A basin in the top passage of a chamber, or else under the Explorer's feet. It drains as its depth falls. -->
<script lang="ts">
  import { FULL_DEPTH } from "../works";

  let { depth, isUnderfoot = false }: { depth: number; isUnderfoot?: boolean } = $props();
  const level = $derived(depth / FULL_DEPTH);
  const wave = (y: number, crests: number) =>
    `M${crests * -6} ${y}q3-4 6 0${"t6 0".repeat(crests * 2 - 1)}`;
</script>

{#if isUnderfoot}
  <rect
    x="-52"
    y="-52"
    width="104"
    height="104"
    rx="7"
    fill="#5d6b5e"
    stroke="#d8d2bb"
    stroke-width="5"
  />
  <path d="M-26-50V50M0-50V50M26-50V50M-50-26H50M-50 0H50M-50 26H50" stroke="#3a453d" />
  <g class="water" style:scale={depth && 0.4 + level * 0.6} style:opacity={depth && 0.85}>
    <rect x="-52" y="-52" width="104" height="104" rx="16" fill="#1f6f94" stroke="#cdf1fb" />
    <path class="waves" d={[-36, -12, 12, 36].map((y) => wave(y, 7)).join("")} />
  </g>
{:else}
  <path d="M-24-58H24V-100H-24Z" fill="#5d6b5e" />
  <path d="M-24-70H24M-24-84H24M-8-58V-100M8-58V-100" stroke="#3a453d" />
  <g transform="translate(0 -100)">
    <g class="water" style:scale="1 {depth && 0.35 + level * 0.65}">
      <path d="M-24 0V39q3 4 6 0t6 0 6 0 6 0 6 0 6 0 6 0 6 0V0Z" fill="#2a86b0" stroke="#cdf1fb" />
      <path class="waves" d={[15, 23, 31].map((y) => wave(y, 3)).join("")} />
    </g>
  </g>
  <path d="M-24.5-59H24.5V-54H-24.5Z" fill="#d8d2bb" stroke="#2a1a0c" />
{/if}

<style>
  .water {
    transition:
      scale 800ms ease-in-out,
      opacity 800ms;
  }
  .waves {
    fill: none;
    stroke: #e4f8fd;
    stroke-width: 1.3;
  }
</style>
