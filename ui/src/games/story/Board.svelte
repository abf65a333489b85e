<!-- @component A player's desk. Its panes lie on top of each other, so each keeps its place when another is opened. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { Action, View } from "../../backend/generated/story";
  import { announce, toastRefusal } from "../../kit/messages.svelte";
  import { partnerName } from "../../kit/roles";
  import { t, wordMessage } from "../../words";
  import type { BoardProps } from "../engine";
  import CaseBoard from "./CaseBoard.svelte";
  import Chapter from "./Chapter.svelte";
  import { openDesk } from "./desk.svelte";
  import Dock from "./Dock.svelte";
  import Earlier from "./Earlier.svelte";
  import Hints from "./locks/Hints.svelte";
  import Lock from "./locks/Lock.svelte";
  import Misses from "./locks/Misses.svelte";
  import StateLock from "./locks/StateLock.svelte";
  import Notepad from "./Notepad.svelte";
  import LockNotice from "./LockNotice.svelte";
  import Pane from "./Pane.svelte";
  import ChangeNotice from "./props/ChangeNotice.svelte";
  import { setWork } from "./props/work.svelte";

  /** From this width the lock lies beside the other panes. */
  const ROOM_FOR_THE_LOCK = 900;

  let { play, view, act, scratch }: BoardProps<View, Action> = $props();

  const desk = untrack(() => openDesk(play, scratch));
  const suspectsTitle = $derived(wordMessage(view.suspectsTitleText, view.suspectsTitle));
  const partner = $derived(partnerName(play));
  let width = $state(0);
  const wide = $derived(width >= ROOM_FOR_THE_LOCK);
  const pane = $derived(wide && desk.pane === "lock" ? "clues" : desk.pane);
  const lockShows = $derived(wide || pane === "lock");
  let board = $state<HTMLElement>();

  setWork(async (control, value) => {
    const clue = document.activeElement?.closest<HTMLElement>("[data-clue]");
    const refusal = await act({ type: "work", control, value });
    // A move that follows the one which opened the lock is no fault of its player's.
    if (refusal?.reason === "no-such-control") toastRefusal(refusal);
    await tick();
    if (refusal || !board?.isConnected) return;
    for (const { remark } of view.chapter.clues) if (remark) announce(remark);
    // The control may have gone, and its clue with it.
    if (clue && document.activeElement === document.body)
      (clue.isConnected ? clue : board.querySelector<HTMLElement>(".pane.clues"))?.focus({
        preventScroll: true,
      });
  });
</script>

<div class={["desk", { wide }]} bind:clientWidth={width} bind:this={board} data-moves={view.moves}>
  <Pane id="clues" label={t("ui-story-desk-clues")} shows={pane === "clues"}>
    <Chapter {view} {partner} />
  </Pane>
  {#if view.earlier.length}
    <Pane id="earlier" label={t("ui-story-desk-earlier")} shows={pane === "earlier"}>
      <Earlier chapters={view.earlier} />
    </Pane>
  {/if}
  {#if view.suspects.length}
    <Pane id="people" label={suspectsTitle} shows={pane === "people"}>
      <CaseBoard title={suspectsTitle} suspects={view.suspects} />
    </Pane>
  {/if}
  <Pane id="lock" label={t("ui-story-desk-lock")} shows={lockShows}>
    {#if view.watcher === play.role}
      <p class="watching" data-testid="watching">{t("ui-story-lock-watching", { partner })}</p>
      <Misses lock={view.lock} />
    {:else}
      {const shared = $derived({
        clock: play.clock,
        partner,
        act,
        inSight: lockShows,
        alone: view.watcher !== undefined,
      })}
      {#if view.lock.input.type === "state"}
        <StateLock lock={view.lock} />
      {:else}
        <Lock lock={view.lock} {...shared} />
      {/if}
      <Hints hints={view.hints} {...shared} />
    {/if}
  </Pane>
  <div class="below">
    {#if view.moves !== undefined}<ChangeNotice clues={view.chapter.clues} {board} />{/if}
    {#if !lockShows}<LockNotice {view} {partner} />{/if}
    {#if desk.notepadOpen}<Notepad />{/if}
    <Dock {view} {pane} withLock={!wide} />
  </div>
</div>

<style>
  .desk {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    background: radial-gradient(120% 50% at 50% 0, var(--halo), transparent);
  }
  .watching {
    font: italic var(--text-large) / 1.4 var(--font-display);
    text-align: center;
  }
  .below {
    position: relative;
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
