<!-- @component Lays game boxes out in as many columns as fit. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9.75rem, 100%), 1fr));
    gap: var(--space-4) var(--space-3);
  }
  div:empty {
    display: none;
  }
  @container (width > 640px) {
    div {
      grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
      gap: var(--space-5);
    }
  }
</style>
