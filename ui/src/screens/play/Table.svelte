<!-- @component A game in progress: this device's seat, or both seats side by side. -->
<script lang="ts">
  import type { Play, State } from "../../backend/generated/protocol";
  import { stayAwake } from "../../kit/stayAwake";
  import Seat from "./Seat.svelte";

  let { app, play }: { app: State; play: Play } = $props();

  $effect(stayAwake);
</script>

<div class={{ pair: app.secondPlay }} data-scrolls-sideways={app.secondPlay ? "" : undefined}>
  <Seat {app} {play} seat={app.secondPlay ? 0 : undefined} />
  {#if app.secondPlay}<Seat {app} play={app.secondPlay} seat={1} />{/if}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
  /* In a window made too narrow for both, the seats are a swipe apart. */
  .pair {
    grid-template-columns: repeat(2, minmax(320px, 1fr));
    gap: 2px;
    overflow-x: auto;
    background: var(--line);
  }
</style>
