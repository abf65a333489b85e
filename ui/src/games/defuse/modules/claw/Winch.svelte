<!-- @component The Expert's end of the claw: the upright bars, with up and down. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import type { Way } from "../../../../backend/generated/defuse";
  import { t } from "../../../../words";
  import Switch from "../../device/Switch.svelte";
  import type { InstrumentProps } from "../module";
  import Cabinet from "./Cabinet.svelte";

  let { panel, controls }: InstrumentProps<"claw"> = $props();

  const steer = (way: Way) =>
    controls.move({ type: "steer", way, from: panel.claw, module: panel.position });
</script>

<div class="row">
  <Cabinet claw={panel.claw} walls={panel.walls} />
  <div class="lever">
    <Switch
      cue="step"
      aria-label={t("ui-defuse-claw-steer", { way: "up" })}
      onclick={() => steer("up")}
    >
      <ChevronUp size={30} />
    </Switch>
    <Switch
      cue="step"
      aria-label={t("ui-defuse-claw-steer", { way: "down" })}
      onclick={() => steer("down")}
    >
      <ChevronDown size={30} />
    </Switch>
  </div>
</div>

<style>
  .row {
    --cabinet: clamp(164px, 21vh, 210px);
    display: flex;
    justify-content: center;
    gap: 14px;
  }
  .lever {
    display: grid;
    gap: 12px;
    width: 64px;
    padding-block: 16px 6px;
  }
</style>
