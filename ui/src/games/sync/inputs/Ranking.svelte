<!-- @component Puts items in order by dragging, by tapping their arrows, or with the arrow keys. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import { tick, untrack } from "svelte";
  import { flip } from "svelte/animate";
  import { prefersReducedMotion } from "svelte/motion";
  import Button from "../../../components/Button.svelte";
  import { feedback } from "../../../kit/feedback";
  import { announce } from "../../../kit/messages.svelte";
  import { sync } from "../../../strings/sync";
  import { moved } from "../answers";
  import { Drag } from "./drag.svelte";
  import Seal from "./Seal.svelte";

  interface Props {
    items: string[];
    /** The order that this player laid down before, if they are changing it. */
    before?: number[];
    onanswer: (order: number[]) => void;
  }

  let { items, before, onanswer }: Props = $props();

  // Each player starts from an order of their own, so that touching nothing is not agreeing.
  const shuffled = () =>
    items
      .map((_, index) => ({ position: index + 1, lot: Math.random() }))
      .sort((a, b) => a.lot - b.lot)
      .map(({ position }) => position);
  let order = $state(untrack(() => before ?? shuffled()));
  const drag = new Drag(move);
  const name = (position = 0) => items[position - 1] ?? "";

  async function move(from: number, to: number) {
    if (to === from || to < 0 || to >= order.length) return;
    const focused = document.activeElement;
    announce(sync.placed(name(order[from]), to + 1, order.length));
    feedback("step");
    order = moved(order, from, to);
    await tick();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }

  function arrowKey(event: KeyboardEvent, place: number) {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    void move(place, place + (event.key === "ArrowUp" ? -1 : 1));
  }
</script>

{#snippet arrow(position: number, place: number, way: 1 | -1)}
  <Button
    variant="quiet"
    cue={null}
    icon={way < 0 ? ChevronUp : ChevronDown}
    label={(way < 0 ? sync.up : sync.down)(name(position))}
    aria-disabled={order[place + way] === undefined}
    data-testid={way < 0 ? "up" : "down"}
    onclick={() => move(place, place + way)}
    onkeydown={(event) => arrowKey(event, place)}
  />
{/snippet}

<Seal onseal={() => onanswer(order)}>
  <ol class={["plain", { dragging: drag.from !== undefined }]} aria-label={sync.rankHint}>
    {#each order as position, place (position)}
      <li
        class={{ held: drag.from === place }}
        style:transform="translateY({drag.shift(place)}px)"
        data-testid="item-{position}"
        animate:flip={{ duration: prefersReducedMotion.current ? 0 : 180 }}
      >
        <span class="grip" {...drag.handlers(place)}>
          <b>{place + 1}</b><span>{name(position)}</span>
        </span>
        {@render arrow(position, place, -1)}
        {@render arrow(position, place, 1)}
      </li>
    {/each}
  </ol>
</Seal>

<style>
  ol {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    border: 1px solid var(--outline);
    border-radius: var(--radius);
    background: var(--raised);
  }
  .dragging li:not(.held) {
    transition: transform var(--quick) var(--ease);
  }
  .held {
    z-index: 1;
    border-color: var(--accent-text);
    box-shadow: var(--shadow);
  }
  .grip {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 10px;
    min-width: 0;
    min-height: clamp(44px, 7cqh, 56px);
    padding: var(--space-1) 0 var(--space-1) 22px;
    background: radial-gradient(var(--outline) 1.5px, #0000 2px) 6px 50% / 6px 7px repeat-y;
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
    cursor: grab;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  b {
    flex: none;
    color: var(--accent-text);
    font-size: var(--text-large);
  }
  li :global([aria-disabled="true"]) {
    opacity: 0.25;
  }
</style>
