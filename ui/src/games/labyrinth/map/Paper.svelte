<!-- @component The folded sheet that a map is drawn on. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div class="paper">{@render children()}</div>

<style>
  .paper {
    --focus: var(--ink);
    --red-ink: #a82c1c;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-3) 10px;
    border-radius: 4px 7px 5px 8px;
    background:
      linear-gradient(90deg, #0000 49.4%, #5c4d3b14 50%, #fff3 50.2%, #0000 51%),
      linear-gradient(#0000 49.6%, #5c4d3b14 50%, #fff3 50.2%, #0000 50.8%), var(--paper);
    color: var(--ink);
    box-shadow:
      inset 0 0 36px #a9803f4d,
      var(--shadow);
  }
</style>
