<!-- @component The largest square that fits the room left on the board. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div class="room"><div class="fill"><div class="square">{@render children()}</div></div></div>

<style>
  .room {
    position: relative;
    flex: 1;
    min-height: 10rem;
  }
  /* A flex item's own height is no base for container units, so a box that fills it is measured. */
  .fill {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    container-type: size;
  }
  .square {
    width: 100cqmin;
  }
</style>
