<!-- @component A radio's tuning scale. It can be dragged, stepped or worked by arrow keys. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { feedback } from "../../../../kit/feedback";
  import { t } from "../../../../words";
  import Switch from "../../device/Switch.svelte";

  interface Props {
    settings: string[];
    at: number;
    onturn: (to: number) => void;
    onsend: (setting: string) => void;
  }

  let { settings, at, onturn, onsend }: Props = $props();
  const setting = $derived(settings[at] ?? "");
  const last = $derived(settings.length - 1);

  function turn(to: number) {
    if (to < 0 || to > last) return;
    feedback("tap");
    onturn(to);
  }
</script>

<div class="scale">
  <div class="ticks">
    {#each settings as tick (tick)}<i></i>{/each}
    <b style:left="{(100 * at) / Math.max(last, 1)}%"></b>
  </div>
  <input
    class="covering"
    type="range"
    max={last}
    value={at}
    aria-label={t("ui-defuse-morse-dial")}
    aria-valuetext={setting}
    oninput={(event) => turn(event.currentTarget.valueAsNumber)}
  />
</div>
<div class="row">
  <Switch
    cue={null}
    data-repeats
    aria-label={t("ui-defuse-morse-lower")}
    onclick={() => turn(at - 1)}
  >
    <ChevronLeft />
  </Switch>
  <output>{setting}</output>
  <Switch
    cue={null}
    data-repeats
    aria-label={t("ui-defuse-morse-higher")}
    onclick={() => turn(at + 1)}
  >
    <ChevronRight />
  </Switch>
  <Switch main onclick={() => onsend(setting)}>{t("ui-defuse-morse-send")}</Switch>
</div>

<style>
  .scale {
    position: relative;
    padding: 0 14px;
    border-radius: 7px;
    background: radial-gradient(at 50% 120%, #ffe9b0, #c79a4a);
    box-shadow:
      inset 0 2px 7px #000b,
      0 1px 0 #fff3;
  }
  .ticks {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: var(--target);
    background: linear-gradient(#3b2a0e, #3b2a0e) 0 50% / 100% 1px no-repeat;
  }
  i {
    width: 2px;
    height: 12px;
    background: #3b2a0e;
  }
  i:nth-child(odd) {
    height: 22px;
  }
  b {
    position: absolute;
    inset-block: 0;
    width: 5px;
    background: #b3150b;
    box-shadow: 2px 0 3px #0008;
    translate: -50%;
    transition: left var(--quick) var(--ease);
  }
  input {
    touch-action: pan-y;
  }
  .row {
    display: flex;
    gap: 6px;
  }
  output {
    display: grid;
    flex: 1;
    place-items: center;
    min-width: 0;
    border-radius: 7px;
    background: #170f03;
    box-shadow: var(--well);
    color: #ffc14d;
    font: 700 20px/1 var(--font-mono);
  }
</style>
