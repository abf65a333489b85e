<!-- @component Flashes printed on paper. A screen reader is given it even while it is not shown. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { label, shown, children }: { label: string; shown: boolean; children: Snippet } = $props();
</script>

<ol class={["plain", shown ? "tape" : "visually-hidden"]} aria-label={label}>
  {@render children()}
</ol>

<style>
  .tape {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    place-content: center;
    gap: 8px 0;
    padding: 8px 0;
    background: var(--paper);
    box-shadow: 0 1px 3px #000;
    color: var(--ink);
    font: 700 0.875em/1.4 var(--font-mono);
    text-transform: uppercase;
    animation: rise var(--quick);
  }
  .tape > :global(li) {
    padding: 0 9px;
  }
  .tape > :global(li + li) {
    border-left: 1px solid var(--ink-muted);
  }
</style>
