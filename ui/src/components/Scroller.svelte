<!-- @component Lets wide content scroll sideways by itself, by touch or keyboard. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroller" role="group" aria-label={label} tabindex="0" data-scrolls-sideways>
  {@render children()}
</div>

<style>
  .scroller {
    /* Takes the width that its parent has, and never asks for more. */
    width: 0;
    min-width: 100%;
    overflow-x: auto;
    scrollbar-width: thin;
  }
</style>
