<!-- @component Four buttons that say what lies each way, and take a step there. -->
<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import type { Chamber } from "../../../backend/generated/labyrinth";
  import { t } from "../../../words";

  let { view, go }: { view: Chamber; go: (way: number) => void } = $props();
</script>

<div class="pad" role="group" aria-label={t("ui-labyrinth-pad")}>
  {#each view.sides as { direction, passage }, way (way)}
    <button
      type="button"
      class={["way-" + way, passage]}
      data-testid="go-{direction}"
      data-repeats
      onclick={() => go(way)}
    >
      <span class="name">
        <span class="arrow" style:rotate="{way * 90}deg">
          <ArrowUp size={18} aria-hidden="true" />
        </span>
        {t("ui-labyrinth-direction", { direction })}
      </span>
      <span class="passage">{t("ui-labyrinth-passage", { passage, scenery: view.scenery })}</span>
    </button>
  {/each}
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
  .open,
  .gate {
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
  :is(.open, .gate) .arrow {
    color: var(--accent-text);
  }
  .passage {
    font-size: 0.875em;
  }
  :is(.rubble, .barred) .passage {
    color: var(--bad);
  }
</style>
