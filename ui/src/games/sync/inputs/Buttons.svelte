<!-- @component A row of buttons, in which the main one takes the room that is left. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
  }
  div > :global(.primary) {
    flex: 1 1 11rem;
  }
</style>
