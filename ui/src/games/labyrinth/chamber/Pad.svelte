<!-- @component Four buttons that say what lies each way, and take a step there. Between them is one to wait, if that does anything. -->
<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import { t } from "../../../words";
  import { isPassable } from "./narration";
  import type { Walker } from "./walker.svelte";

  let { walker }: { walker: Walker } = $props();
  const { view } = $derived(walker);
</script>

<div
  class={["pad", { waits: view.works?.canWait }]}
  role="group"
  aria-label={t("ui-labyrinth-pad")}
>
  {#each view.sides as { direction, passage }, way (way)}
    {const depth = $derived(view.works?.depths[way])}
    <button
      type="button"
      class={["way-" + way, passage, { passable: isPassable(passage) }]}
      data-testid="go-{direction}"
      data-repeats={walker.takesOneAtATime ? undefined : ""}
      onclick={() => walker.go(way)}
    >
      <span class="name">
        <span class="arrow" style:rotate="{way * 90}deg">
          <ArrowUp size={18} aria-hidden="true" />
        </span>
        {t("ui-labyrinth-direction", { direction })}
      </span>
      <span class="passage">
        {depth
          ? t("ui-labyrinth-water", { depth })
          : t("ui-labyrinth-passage", { passage, scenery: view.scenery })}
      </span>
    </button>
  {/each}
  {#if view.works?.canWait}
    <button type="button" class="wait name" data-testid="wait" onclick={() => walker.go(null)}>
      <Hourglass size={18} aria-hidden="true" />{t("ui-labyrinth-wait")}
    </button>
  {/if}
</div>

<style>
  .pad {
    display: grid;
    grid-template-columns: 1fr 1.2fr 1fr;
    grid-template-areas: "left up right" "left down right";
    gap: 6px;
  }
  button {
    display: grid;
    place-content: center;
    min-width: 0;
    min-height: clamp(50px, 8.5cqh, 68px);
    padding: 2px;
    border: 1px dashed var(--line);
    border-radius: var(--radius);
    color: var(--muted);
    line-height: 1.2;
    overflow-wrap: anywhere;
    transition:
      transform var(--quick),
      background-color var(--quick);
  }
  .waits {
    grid-template-areas: "left up right" "left wait right" "left down right";
  }
  .waits button {
    min-height: clamp(46px, 7.5cqh, 60px);
  }
  .wait {
    grid-area: wait;
    border: 1px solid var(--outline);
    border-radius: 30px;
    color: var(--text);
  }
  button:active {
    transform: scale(0.96);
  }
  .way-0 {
    grid-area: up;
  }
  .way-1 {
    grid-area: right;
    border-radius: var(--radius) 40px 40px var(--radius);
  }
  .way-2 {
    grid-area: down;
  }
  .way-3 {
    grid-area: left;
    border-radius: 40px var(--radius) var(--radius) 40px;
  }
  .passable {
    border: 1px solid var(--accent-text);
    background: var(--raised);
    color: var(--text);
    box-shadow: inset 0 0 22px -12px var(--accent);
  }
  .gate {
    border: 4px double var(--accent-text);
  }
  .name {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 4px;
    font-weight: 700;
  }
  .arrow {
    display: flex;
  }
  .passable .arrow {
    color: var(--accent-text);
  }
  .passage {
    font-size: 0.875em;
  }
  :is(.shut-door, .flooded) .passage {
    color: var(--text);
  }
  :is(.rubble, .barred) .passage {
    color: var(--bad);
  }
</style>
