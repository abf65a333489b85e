<!-- @component The back of a card: a sun for one player and a moon for the other. -->
<script lang="ts">
  import type { Role } from "../../backend/generated/sync";

  let { role }: { role: Role } = $props();
</script>

<div class="back">
  <svg viewBox="-50 -50 100 100" aria-hidden="true">
    <circle
      r="47"
      fill="var(--primary)"
      stroke="currentColor"
      stroke-dasharray="0.1 4.8"
      stroke-linecap="round"
      stroke-width="1.8"
    />
    {#if role === "A"}
      <circle r="19" />
      {#each { length: 12 }, ray}
        <path d="M-3.5-23L0-{ray % 2 ? 33 : 40}L3.5-23z" transform="rotate({30 * ray})" />
      {/each}
      <path class="features" d="M-11-3q3 4 7 0M4-3q4 4 7 0M-5 8q5 4 10 0" />
    {:else}
      <path d="M6-33a33.5 33.5 0 1 0 25 46a29 29 0 0 1-25-46z" />
      <path
        d="M17-18l2.5 6.5 6.5 2.5-6.5 2.5-2.5 6.5-2.5-6.5-6.5-2.5 6.5-2.5zM31-4l1 3 3 1-3 1-1 3-1-3-3-1 3-1z"
      />
      <path class="features" d="M-22 0q4 5 9 1M-13 16q5 4 10 1" />
    {/if}
  </svg>
</div>

<style>
  .back {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    outline: 1.5px solid;
    outline-offset: -8px;
    background:
      repeating-linear-gradient(45deg, #0002 0 1px, #0000 0 9px),
      repeating-linear-gradient(-45deg, #0002 0 1px, #0000 0 9px), var(--primary);
    color: color-mix(in srgb, var(--accent) 70%, var(--on-primary));
  }
  svg {
    position: absolute;
    inset: 12%;
    width: 76%;
    height: 76%;
    fill: currentColor;
  }
  .features {
    fill: none;
    stroke: var(--primary);
    stroke-linecap: round;
    stroke-width: 2;
  }
</style>
