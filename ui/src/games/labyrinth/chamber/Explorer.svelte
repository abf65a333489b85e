<!-- @component The Explorer's screen: one tile, and the ways to leave it: swipe, tap, pad or arrow keys. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { Action, Chamber } from "../../../backend/generated/labyrinth";
  import Markdown from "../../../components/Markdown.svelte";
  import { t } from "../../../words";
  import type { BoardProps } from "../../engine";
  import { wayOfKey } from "../geometry";
  import Pad from "./Pad.svelte";
  import Scene from "./Scene.svelte";
  import Supplies from "./Supplies.svelte";
  import { Walker } from "./walker.svelte";

  type Props = Pick<BoardProps<Chamber, Action>, "view" | "act"> & { partner: string };

  let { view, act, partner }: Props = $props();
  const walker = new Walker(() => ({ view, act, partner }));
  const last = $derived(walker.last);
  const atKeyboard = new MediaQuery("pointer: fine");
  onDestroy(() => walker.stop());
  $effect(() => {
    const shown = walker.view;
    untrack(() => walker.notice(shown));
  });

  function onkeydown(event: KeyboardEvent) {
    const way = wayOfKey(event);
    if (way === undefined || event.defaultPrevented || document.querySelector("dialog[open]"))
      return;
    event.preventDefault();
    // A held key would burn the oil faster than anyone can talk.
    if (!event.repeat) walker.go(way);
  }
</script>

<svelte:window {onkeydown} />

<div class={["explorer", { moved: last }]}>
  <div class="supplies"><Supplies view={walker.view} /></div>
  <div class="stage"><Scene {walker} /></div>
  <div class="words">
    {#if view.note}<div class="note"><Markdown text={view.note} /></div>{/if}
    {#if walker.clank}
      <p class="turn" data-testid="said">{walker.clank}</p>
    {:else if last}
      <p class={last.cue} data-testid="said">{last.text}</p>
    {:else}
      <p class={{ spare: view.note }}>
        <strong>
          {t("ui-labyrinth-goal", { lanterns: view.lanternCount - view.lanternsLit })}
        </strong><br />
        {t("ui-labyrinth-how-to-move", { keyboard: atKeyboard.current })}
      </p>
    {/if}
  </div>
  <div class="pad"><Pad {walker} /></div>
</div>

<style>
  .explorer {
    display: grid;
    grid-template: "supplies" "stage" minmax(200px, 1fr) "words" "pad" / minmax(0, 1fr);
    gap: var(--space-2);
    max-width: 34rem;
    min-height: 100%;
    margin: auto;
    padding: var(--space-2) var(--space-3) 0;
  }
  .supplies {
    grid-area: supplies;
    font-size: min(1rem, 6cqw);
  }
  /* Under large text the words scroll, and the pad stays under the thumb. */
  .pad {
    position: sticky;
    bottom: 0;
    grid-area: pad;
    padding-block: var(--space-1) var(--space-3);
    background: var(--bg);
    font-size: min(1rem, 6.4cqw);
  }
  .stage {
    display: grid;
    grid-area: stage;
    place-items: center;
    container-type: size;
  }
  .words {
    display: grid;
    grid-area: words;
    place-content: center;
    min-height: 2.8em;
    line-height: 1.35;
    text-align: center;
    text-wrap: balance;
  }
  .note {
    color: var(--muted);
    font-style: italic;
  }
  .spare,
  .moved .note {
    display: none;
  }
  .good,
  .turn {
    color: var(--accent-text);
    font-weight: 700;
  }
  .bad {
    color: var(--bad);
    font-weight: 700;
  }
  @container (min-height: 700px) {
    .words {
      min-height: 7.5em;
      gap: var(--space-2);
    }
    .spare,
    .moved .note {
      display: block;
    }
  }
  @container (min-aspect-ratio: 5/4) and (min-width: 560px) {
    .explorer {
      grid-template:
        "stage supplies" auto "stage words" 1fr "stage pad" auto / minmax(0, 3fr)
        minmax(17rem, 2fr);
      column-gap: var(--space-5);
      max-width: 62rem;
      padding-block: 8cqh;
    }
  }
</style>
