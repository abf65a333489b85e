<!-- @component Either player's end of the scales: four brass weights, of which two go on the pan. -->
<script lang="ts">
  import type { ScalesEnd } from "../../../../backend/generated/defuse";
  import { feedback } from "../../../../kit/feedback";
  import { toggled } from "../../../../kit/lists";
  import { t } from "../../../../words";
  import Switch from "../../device/Switch.svelte";
  import type { EndProps } from "../module";
  import Beam from "./Beam.svelte";

  let { panel, controls }: EndProps<ScalesEnd> = $props();

  const module = $derived(panel.position);
  const kept = $derived(controls.keep<number[]>(`weights${module}`, []));
  const chosen = $derived(panel.pan ?? kept.value);

  function choose(weight: number) {
    feedback("coin");
    // A third weight takes the place of the first.
    kept.value = toggled(chosen, weight).slice(-2);
    if (panel.pan) void controls.move({ type: "unload", module });
  }

  function loadOrUnload() {
    const [first, second] = chosen;
    if (panel.pan) void controls.move({ type: "unload", module });
    else if (first && second) void controls.move({ type: "load", first, second, module });
  }
</script>

<div class="row">
  <Beam
    isLoaded={panel.pan !== null}
    isPartnerLoaded={panel.isPartnerReady}
    partner={controls.partner}
  />
  <div class="side">
    <output>
      {t("ui-defuse-scales-total", { total: chosen.reduce((sum, weight) => sum + weight, 0) })}
    </output>
    <Switch main={!panel.pan} disabled={chosen.length < 2} onclick={loadOrUnload}>
      {panel.pan ? t("ui-defuse-scales-unload") : t("ui-defuse-scales-load")}
    </Switch>
  </div>
</div>
<p class="visually-hidden" role="status">
  {t("ui-defuse-scales-other-pan", { isLoaded: panel.isPartnerReady })}
</p>
<div class="shelf">
  {#each panel.weights as weight (weight)}
    <button
      type="button"
      aria-label={t("ui-defuse-scales-weight", { weight })}
      aria-pressed={chosen.includes(weight)}
      style:--weight={weight}
      onclick={() => choose(weight)}
    >
      <b>{weight}</b>
    </button>
  {/each}
</div>

<style>
  .row {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 8px;
  }
  .side {
    display: grid;
    flex: none;
    gap: 6px;
    width: 104px;
  }
  output {
    padding: 8px 2px;
    border-radius: 7px;
    background: #170f03;
    box-shadow: var(--well);
    color: #ffc14d;
    font: 700 17px/1.1 var(--font-mono);
    text-align: center;
  }
  .shelf {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 2px;
    padding: 2px 2px 0;
    border-bottom: 6px solid #6b4526;
    border-radius: 9px 9px 4px 4px;
    background: #0c0d0f;
  }
  button {
    display: grid;
    place-items: end center;
    height: 76px;
    border-radius: 7px;
    outline-offset: -3px;
  }
  b {
    position: relative;
    display: grid;
    place-items: center;
    width: calc(34px + var(--weight) * 2px);
    height: calc(28px + var(--weight) * 1.8px);
    border-radius: 9px 9px 3px 3px;
    background: linear-gradient(90deg, #9a7430, #e3b45f 30%, #c79a4a 70%, #8a6526);
    color: #1c1503;
    font: 700 21px var(--font-mono);
    transition: translate var(--quick) var(--spring);
  }
  /* The knob that it is lifted by. */
  b::before {
    content: "";
    position: absolute;
    bottom: 100%;
    width: 16px;
    height: 10px;
    border-radius: 8px 8px 3px 3px;
    background: inherit;
  }
  [aria-pressed="true"] b {
    background: linear-gradient(90deg, #e9c56f, #fff6d6 30%, #ffe9a3 70%, #d9b055);
    box-shadow:
      0 0 0 2px #fff,
      0 0 14px #ffc14d;
    translate: 0 -12px;
  }
</style>
