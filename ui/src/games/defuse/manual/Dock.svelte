<!-- @component The Expert's instruments of one kind: under the page on a phone, where they can be folded away, or beside it. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import type { InstrumentPanel } from "../../../backend/generated/defuse";
  import { feedback } from "../../../kit/feedback";
  import { t } from "../../../words";
  import Plate from "../device/Plate.svelte";
  import { moduleOf } from "../modules";
  import type { Controls } from "../modules/module";

  let { panels, controls }: { panels: InstrumentPanel[]; controls: Controls } = $props();
  let isFolded = $state(false);

  function fold() {
    feedback("tap");
    isFolded = !isFolded;
  }
</script>

<div class={["dock", { isFolded, several: panels.length > 1 }]} data-testid="instruments">
  <button
    type="button"
    aria-label={isFolded ? undefined : t("ui-defuse-manual-fold")}
    data-testid="fold"
    onclick={fold}
  >
    {#if isFolded}{t("ui-defuse-manual-unfold")}<ChevronUp />{:else}<ChevronDown />{/if}
  </button>
  <div class="plates">
    {#each panels as panel (panel.position)}
      {const { Instrument } = $derived(moduleOf(panel.kind))}
      <Plate {panel} among={panels} still={panel.solved}>
        <Instrument {panel} {controls} still={panel.solved} />
      </Plate>
    {/each}
  </div>
</div>

<style>
  .dock {
    --focus: #fff;
    --well: inset 0 2px 6px #000, 0 1px 0 #fff3;
    position: relative;
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 4px 4px 7px;
    border-radius: 14px;
    background:
      linear-gradient(100deg, #fff2, #0000 30%, #0003), color-mix(in srgb, var(--primary) 78%, #222);
    box-shadow:
      inset 0 2px 1px #fff5,
      inset 0 -3px 0 #0006,
      0 0 0 1px #000;
    font-size: min(1rem, 19px);
    -webkit-user-select: none;
    user-select: none;
  }
  .several {
    max-height: 75%;
  }
  .plates {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .several .plates {
    overflow: hidden auto;
  }
  button {
    display: none;
  }
  @container (width < 660px) {
    button {
      position: absolute;
      top: 0;
      right: 4px;
      z-index: 1;
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 8px;
      min-width: var(--target);
      height: var(--target);
      border-radius: 10px;
      color: #fff;
      font: 700 0.8125em var(--font-mono);
      text-transform: uppercase;
      outline-offset: -4px;
    }
    .plates :global(header) {
      min-height: 27px;
      padding-right: 40px;
    }
    .isFolded button {
      position: static;
      background: #2c2f34;
    }
    .isFolded .plates {
      display: none;
    }
  }
  @container (width >= 660px) {
    .dock {
      align-self: start;
      width: min(46%, 390px);
      max-height: 100%;
      padding: 10px 10px 14px;
    }
    .plates {
      padding: 1px;
      overflow: hidden auto;
    }
  }
</style>
