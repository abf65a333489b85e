<!-- @component The boiler in one line under the timer, so that it is in sight while other modules are worked. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { feedback } from "../../../../kit/feedback";
  import { announce } from "../../../../kit/messages.svelte";
  import { t } from "../../../../words";
  import type { ModuleProps } from "../module";
  import { pressure, SAFE_SHARE } from "./pressure.svelte";

  let { panel, controls, still }: ModuleProps<"boiler"> = $props();

  const gauge = pressure(() => ({ panel, controls, still }));
  const isHigh = $derived(gauge.isHigh);

  $effect(() => {
    if (!isHigh) return;
    untrack(() => {
      feedback("turn");
      announce(t("ui-defuse-boiler-warning", { noise: panel.noise }));
    });
  });
</script>

<p class={{ isHigh }} aria-hidden="true" data-testid="pressure">
  {isHigh ? t("ui-defuse-boiler-vent-it") : t("ui-defuse-boiler-name")}
  <span style:--safe="{SAFE_SHARE * 100}%"><i style:width="{gauge.share * 100}%"></i></span>
  <b dir="auto">{panel.noise}</b>
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 8px;
    margin: 0 6px;
    padding: 5px 10px;
    border-radius: 0 0 9px 9px;
    background: #101113;
    box-shadow: 0 0 0 1px #fff3;
    color: #f1f1ee;
    font: 700 14px/1.2 var(--font-mono);
    text-transform: uppercase;
  }
  .isHigh {
    background: #ffd866;
    color: #1c1503;
  }
  span {
    flex: 1;
    padding-block: 3px;
    border-radius: 3px;
    background:
      linear-gradient(90deg, #33363b var(--safe), #0000 0),
      repeating-linear-gradient(-45deg, #e5301f 0 4px, #400 4px 7px);
  }
  i {
    display: block;
    height: 6px;
    background: #fff;
    transition: width var(--slow);
  }
</style>
