<!-- @component The Technician's end of the claw: the prizes and the flat bars, with left, right and grab. -->
<script lang="ts">
  import { t, wordMessage } from "../../../../words";
  import Switch from "../../device/Switch.svelte";
  import type { ModuleProps } from "../module";
  import Cabinet from "./Cabinet.svelte";
  import { DRAWINGS } from "./prizes";
  import Steer from "./Steer.svelte";

  let { panel, controls }: ModuleProps<"claw"> = $props();

  const grab = () => controls.move({ type: "grab", from: panel.claw, module: panel.position });
</script>

<div class="front"><Cabinet claw={panel.claw} floors={panel.floors} prizes={panel.prizes} /></div>
<div class="legend" aria-hidden="true">
  {#each panel.prizes as { prize } (prize)}
    {const Drawing = $derived(DRAWINGS[prize])}
    <span>
      <Drawing size={16} />{wordMessage({ id: "defuse-claw-prize", args: { prize } }, prize)}
    </span>
  {/each}
</div>
<div class="row">
  <Steer way="left" {panel} {controls} />
  <Steer way="right" {panel} {controls} />
  <Switch main onclick={grab}>{t("ui-defuse-claw-grab")}</Switch>
</div>

<style>
  .front {
    --cabinet: 250px;
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 14px;
    color: #ffe9a3;
    font: 700 0.75em var(--font-mono);
    text-transform: uppercase;
  }
  span {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .row {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 8px;
  }
</style>
