<!-- @component A game's keys side by side: those won in their metal, and outlines of the rest. -->
<script lang="ts">
  import type { Card } from "../../backend/generated/protocol";
  import Key from "./Key.svelte";

  let { card, length }: { card: Card; length: number } = $props();

  const MOST_THAT_FIT = 7;
</script>

<span>
  {#each card.keys.slice(0, MOST_THAT_FIT) as { stage, name, originalName, grade } (stage)}
    <Key game={card.id} {name} {originalName} {grade} {length} />
  {/each}
</span>

<style>
  span {
    display: flex;
    justify-content: center;
    gap: var(--space-1);
  }
</style>
