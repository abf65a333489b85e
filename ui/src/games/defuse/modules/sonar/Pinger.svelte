<!-- @component The Expert's end of the sonar: squares to ping, and a pencil to rule them out with. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import { feedback } from "../../../../kit/feedback";
  import { toggled } from "../../../../kit/lists";
  import { t } from "../../../../words";
  import Switch from "../../device/Switch.svelte";
  import type { InstrumentProps } from "../module";
  import Grid from "./Grid.svelte";

  let { panel, controls }: InstrumentProps<"sonar"> = $props();

  const ruledOut = $derived(controls.keep<string[]>(`ruledOut${panel.position}`, []));
  const pencil = $derived(controls.keep<boolean>(`pencil${panel.position}`, false));
  const isMarking = $derived(pencil.value || panel.pingsLeft === 0);

  function press(square: string) {
    feedback("tap");
    if (!isMarking) return void controls.move({ type: "ping", square, module: panel.position });
    // A wrong hole gives more pings, which the next tap must not spend.
    pencil.value = true;
    ruledOut.value = toggled(ruledOut.value, square);
  }
</script>

<div class="row">
  <Grid
    look="glass"
    holes={panel.holes}
    pings={panel.pings}
    marked={ruledOut.value}
    onpress={press}
  />
  <div class="side">
    <output>{t("ui-defuse-sonar-pings-left", { count: panel.pingsLeft })}</output>
    <Switch aria-pressed={isMarking} onclick={() => (pencil.value = !pencil.value)}>
      <Pencil size={18} aria-hidden="true" />{t("ui-defuse-sonar-pencil")}
    </Switch>
  </div>
</div>

<style>
  .row {
    display: flex;
    gap: 8px;
  }
  .side {
    display: grid;
    flex: none;
    grid-template: 1fr 1fr / minmax(0, 1fr);
    gap: 8px;
    width: 54px;
    padding-bottom: 3px;
  }
  output {
    display: grid;
    place-items: center;
    border-radius: 7px;
    background: #03140c;
    box-shadow: var(--well);
    color: #7dffb0;
    font: 700 14px/1.2 var(--font-mono);
    text-align: center;
  }
  .side > :global(button) {
    align-content: center;
    gap: 6px;
    padding: 0 2px;
    font-size: 12px;
  }
  .side > :global([aria-pressed="true"]) {
    background: #7dffb0;
    color: #03140c;
  }
</style>
