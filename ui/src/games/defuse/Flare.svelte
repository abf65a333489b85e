<!-- @component Lights up its positioned parent for a moment each time that `count` rises. -->
<script lang="ts">
  import { untrack } from "svelte";

  let { count, good = false }: { count: number; good?: boolean } = $props();
  const atFirst = untrack(() => count);
</script>

{#key count}
  {#if count > atFirst}<span class={{ good }}></span>{/if}
{/key}

<style>
  span {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow:
      inset 0 0 40px 6px var(--flare, #ff3b24),
      0 0 0 3px #fff;
    opacity: 0;
    pointer-events: none;
    animation: flare 900ms;
  }
  .good {
    --flare: #2fd468;
  }
  @keyframes flare {
    from {
      opacity: 1;
    }
  }
</style>
