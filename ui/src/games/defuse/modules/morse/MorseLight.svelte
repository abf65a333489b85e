<!-- @component A lamp that blinks a word, above the dial on which the answer is sent. -->
<script lang="ts">
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import { feedback, playNotes } from "../../../../kit/feedback";
  import { t } from "../../../../words";
  import Marks from "../../drawings/Marks.svelte";
  import Dial from "./Dial.svelte";
  import { repeat } from "../../device/flashing";
  import type { ModuleProps } from "../module";
  import Tape from "../../device/Tape.svelte";
  import TapeSwitch, { tapeOf } from "../../device/TapeSwitch.svelte";
  import { morseBeats } from "./beats";

  let { panel, controls, still }: ModuleProps<"morse"> = $props();

  const tape = $derived(tapeOf(controls, panel.position));
  const dial = $derived(controls.keep<number>(`dial${panel.position}`, 0));
  const printed = $derived(still || tape.value);
  const sent = $derived(still ? panel.dial.indexOf(panel.tried.at(-1) ?? "") : -1);
  // As text, so that an update which leaves the word alone does not start it again.
  const signal = $derived(panel.signal.join(" "));

  let restarts = $state(0);
  let lit = $state(false);
  let starting = $state(false);

  function restart() {
    feedback("tap");
    restarts++;
  }

  $effect(() => {
    void restarts;
    if (printed) return;
    return repeat(morseBeats(signal.split(" ")), (beat, index) => {
      [lit, starting] = [beat.lit !== null, index === 0];
      if (beat.lit) playNotes([{ hz: 700, length: beat.ms / 1000 }]);
    });
  });
</script>

<div class="row">
  <Tape label={t("ui-defuse-morse-signal")} shown={printed}>
    {#each panel.signal as code, at (at)}<li><Marks {code} /></li>{/each}
  </Tape>
  {#if !printed}
    <button
      type="button"
      class={["lamp", { lit }]}
      aria-label={t("ui-defuse-morse-restart")}
      onclick={restart}
    >
      {#if starting}<RotateCcw size={16} /> {t("ui-defuse-morse-start")}{/if}
    </button>
  {/if}
  <TapeSwitch on={printed} onchange={(on) => (tape.value = on)} />
</div>
<Dial
  settings={panel.dial}
  at={sent < 0 ? dial.value : sent}
  onturn={(to) => (dial.value = to)}
  onsend={(setting) => controls.move({ type: "tune", setting, module: panel.position })}
/>

<style>
  .row {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 10px;
    min-height: 64px;
  }
  /* A glass tube between two brass caps. */
  .lamp {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: 56px;
    border-inline: 16px solid #b98a35;
    border-radius: 14px;
    background: linear-gradient(#fff0 8%, #fff4 18%, #fff0 34%), radial-gradient(#3a2410, #120a04);
    box-shadow:
      0 0 0 1px #000,
      0 3px 6px #000a;
    color: #e9cf9f;
    font: 700 13px var(--font-mono);
    text-transform: uppercase;
  }
  .lit {
    border-color: #e9bd62;
    background: radial-gradient(#fff 25%, #ffe9a3 60%, #ffb22e);
    box-shadow: 0 0 26px 8px #ffb22eb0;
  }
</style>
