<!-- @component Slips of paper to put in order: by dragging, by tapping their arrows, or with the arrow keys. -->
<script lang="ts" generics="Id extends string | number">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import { tick } from "svelte";
  import { flip } from "svelte/animate";
  import { prefersReducedMotion } from "svelte/motion";
  import { feedback } from "../kit/feedback";
  import { announce } from "../kit/messages.svelte";
  import { t } from "../words";
  import Button from "./Button.svelte";
  import { Drag } from "./reorder/drag.svelte";

  interface Props {
    order: Id[];
    labelOf: (id: Id) => string;
    onchange: (order: Id[]) => void;
  }

  let { order, labelOf, onchange }: Props = $props();

  const drag = new Drag(move);

  async function move(from: number, to: number) {
    const id = order[from];
    if (id === undefined || to === from || to < 0 || to >= order.length) return;
    const focused = document.activeElement;
    const others = order.filter((other) => other !== id);
    announce(t("ui-reorder-placed", { item: labelOf(id), place: to + 1, all: order.length }));
    feedback("step");
    onchange([...others.slice(0, to), id, ...others.slice(to)]);
    // A row that moves in the document loses the focus.
    await tick();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }

  function arrowKey(event: KeyboardEvent, place: number) {
    const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    void move(place, place + way);
  }
</script>

{#snippet arrow(id: Id, place: number, way: 1 | -1)}
  <Button
    variant="quiet"
    cue={null}
    icon={way < 0 ? ChevronUp : ChevronDown}
    label={t(way < 0 ? "ui-reorder-up" : "ui-reorder-down", { item: labelOf(id) })}
    aria-disabled={order[place + way] === undefined}
    data-testid="{way < 0 ? 'up' : 'down'}-{id}"
    onclick={() => move(place, place + way)}
    onkeydown={(event) => arrowKey(event, place)}
  />
{/snippet}

<ol
  class={["plain stack", { dragging: drag.from !== undefined, short: order.length <= 4 }]}
  aria-label={t("ui-reorder-label")}
>
  {#each order as id, place (id)}
    <li
      class={{ held: drag.from === place }}
      style:transform="translateY({drag.shift(place)}px)"
      data-testid="item-{id}"
      animate:flip={{ duration: prefersReducedMotion.current ? 0 : 180 }}
    >
      <span class="grip" {...drag.handlers(place)}>
        <b>{place + 1}</b><span>{labelOf(id)}</span>
      </span>
      {@render arrow(id, place, -1)}
      {@render arrow(id, place, 1)}
    </li>
  {/each}
</ol>

<style>
  ol {
    gap: 6px;
  }
  li {
    --raised: var(--paper-shade);
    --accent-text: var(--ink);
    position: relative;
    display: flex;
    align-items: center;
    border-radius: var(--radius-small);
    background: var(--paper);
    color: var(--ink);
    box-shadow: inset 0 -2px 0 #0002;
  }
  .dragging li:not(.held) {
    transition: transform var(--quick) var(--ease);
  }
  .held {
    z-index: 1;
    box-shadow: var(--shadow);
    rotate: -1deg;
  }
  .grip {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
    min-height: clamp(44px, 7cqh, 56px);
    line-height: 1.15;
    overflow-wrap: anywhere;
    cursor: grab;
    -webkit-user-select: none;
    user-select: none;
  }
  .grip span {
    padding-block: var(--space-1);
  }
  b {
    display: grid;
    flex: none;
    place-items: center;
    align-self: stretch;
    min-width: var(--target);
    padding-inline: 14px 0.3em;
    background: radial-gradient(#0005 1.5px, #0000 2px) 6px 50% / 6px 7px repeat-y;
    font: 700 1.5rem / 1 var(--font-hand);
  }
  /* A long list may fill the screen, so there a finger drags by the number and scrolls by the words. */
  b,
  .short .grip {
    touch-action: none;
  }
  li :global(button) {
    outline-offset: -4px;
  }
  li :global([aria-disabled="true"]) {
    color: #0003;
  }
</style>
