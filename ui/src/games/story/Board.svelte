<!-- @component A player's desk. Its panes lie on top of each other, so each keeps its place when another is opened. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Action, View } from "../../backend/generated/story";
  import type { BoardProps } from "../engine";
  import CaseBoard from "./CaseBoard.svelte";
  import Chapter from "./Chapter.svelte";
  import { openDesk, type Pane } from "./desk.svelte";
  import Dock from "./Dock.svelte";
  import Earlier from "./Earlier.svelte";
  import Hints from "./locks/Hints.svelte";
  import Lock from "./locks/Lock.svelte";
  import Notepad from "./Notepad.svelte";
  import Nudge from "./Nudge.svelte";

  /** From this width the lock lies beside the other panes. */
  const ROOM_FOR_THE_LOCK = 900;

  let { play, view, act, scratch }: BoardProps<View, Action> = $props();

  const desk = untrack(() => openDesk(play, scratch));
  const partner = $derived(play.names[play.role === "A" ? "B" : "A"]);
  let width = $state(0);
  const wide = $derived(width >= ROOM_FOR_THE_LOCK);
  const pane = $derived(wide && desk.pane === "lock" ? "clues" : desk.pane);
  const lockShows = $derived(wide || pane === "lock");
  const paneOf = (id: Pane, shows = pane === id) => ({
    class: ["pane", id, { shows }],
    tabindex: 0,
    "data-testid": `pane-${id}`,
  });
</script>

<div class={["desk", { wide }]} bind:clientWidth={width}>
  <div {...paneOf("clues")}><Chapter {view} {partner} /></div>
  {#if view.earlier.length}
    <div {...paneOf("earlier")}><Earlier chapters={view.earlier} /></div>
  {/if}
  {#if view.suspects.length}
    <div {...paneOf("people")}>
      <CaseBoard title={view.suspectsTitle} suspects={view.suspects} />
    </div>
  {/if}
  <div {...paneOf("lock", lockShows)}>
    <Lock lock={view.lock} {partner} {act} inSight={lockShows} />
    <Hints hints={view.hints} clock={play.clock} {partner} {act} inSight={lockShows} />
  </div>
  <div class="below">
    {#if !lockShows}<Nudge {view} {partner} />{/if}
    {#if desk.notepadOpen}<Notepad />{/if}
    <Dock {view} {pane} withLock={!wide} />
  </div>
</div>

<style>
  .desk {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    background: radial-gradient(
      120% 50% at 50% 0,
      color-mix(in srgb, var(--primary) 12%, transparent),
      transparent
    );
  }
  .desk > :global(.pane) {
    position: relative;
    display: grid;
    grid-area: 1 / 1;
    grid-template-columns: minmax(0, 34rem);
    align-content: start;
    justify-content: center;
    gap: var(--space-5);
    padding: var(--space-4) var(--space-3) var(--space-6);
    overflow: hidden auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }
  .desk > :global(.pane:not(.shows)) {
    visibility: hidden;
  }
  /* Reduced motion gives everything a brief transition, so `visibility` would take a frame for each level. */
  :global(:where(.pane, .pane *)) {
    transition-property: none;
  }
  .below {
    grid-area: 2 / 1;
  }
  .wide {
    grid-template-columns: minmax(0, 1fr) min(26rem, 45%);
  }
  .wide > :global(.pane.lock) {
    grid-area: 1 / 2 / 3;
    padding-inline: var(--space-5);
    border-left: 1px solid var(--line);
  }
</style>
