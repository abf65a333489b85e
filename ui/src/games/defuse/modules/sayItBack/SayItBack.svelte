<!-- @component Four pads in a ring, which flash a sequence and take its answer. -->
<script lang="ts">
  import type { Pad } from "../../../../backend/generated/defuse";
  import { feedback, playNotes } from "../../../../kit/feedback";
  import { announce } from "../../../../kit/messages.svelte";
  import { isSecondTap } from "../../../../kit/taps";
  import { list, t } from "../../../../words";
  import { paint } from "../../paints";
  import { repeat } from "../../device/flashing";
  import type { ModuleProps } from "../module";
  import Tape from "../../device/Tape.svelte";
  import TapeSwitch, { tapeOf } from "../../device/TapeSwitch.svelte";
  import { padBeats } from "./beats";

  let { panel, controls, still }: ModuleProps<"sayItBack"> = $props();
  const PITCHES: Record<string, number> = {
    red: 330,
    blue: 392,
    green: 494,
    yellow: 587,
  } satisfies Record<Pad, number>;

  const colorName = (pad: string) => t("ui-defuse-say-it-back-color", { color: pad as Pad });

  const tape = $derived(tapeOf(controls, panel.position));
  const printed = $derived(still || tape.value);
  // Each apart, so that only a change to this module starts the sequence again.
  const flashes = $derived(panel.flashes.join(" "));
  const answered = $derived(panel.answered);
  const round = $derived(panel.flashes.length);

  let lit = $state<string | null>(null);
  const sound = (pad: string) =>
    playNotes([{ hz: PITCHES[pad] ?? 0, length: 0.4, wave: "triangle" }]);

  $effect(() => {
    lit = null;
    if (printed) return;
    const pause = { lit: null, ms: answered > 0 ? 2000 : 0 };
    return repeat([pause, ...padBeats(flashes.split(" "))], (beat) => {
      lit = beat.lit;
      if (beat.lit) sound(beat.lit);
    });
  });

  $effect(() => {
    if (round > 1)
      announce(
        t("ui-defuse-say-it-back-new-round", { flashes: list(flashes.split(" ").map(colorName)) }),
      );
  });

  function press(color: string) {
    feedback("tap");
    sound(color);
    void controls.move({ type: "pad", color, module: panel.position, again: isSecondTap() });
  }
</script>

<div class="row">
  <div class="ring">
    {#each Object.keys(PITCHES) as pad (pad)}
      <button
        type="button"
        class={{ lit: lit === pad }}
        aria-label={t("ui-defuse-say-it-back-pad", { color: colorName(pad) })}
        style:background={paint(pad).surface}
        style:--glow={paint(pad).fill}
        data-repeats
        onclick={() => press(pad)}
      >
        <span>{colorName(pad)}</span>
      </button>
    {/each}
  </div>
  <div class="side">
    <p>{t("ui-defuse-say-it-back-round", { round, rounds: panel.rounds })}</p>
    <div
      class="pips"
      role="img"
      aria-label={t("ui-defuse-say-it-back-answered", { answered, flashes: round })}
    >
      {#each { length: round }, at (at)}<i class={{ done: panel.solved || at < answered }}
        ></i>{/each}
    </div>
    <TapeSwitch on={printed} onchange={(on) => (tape.value = on)} />
  </div>
</div>
<Tape label={t("ui-defuse-say-it-back-flashes")} shown={printed}>
  {#each panel.flashes as pad, at (at)}<li>{colorName(pad)}</li>{/each}
</Tape>

<style>
  .row {
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: space-evenly;
    gap: 8px;
  }
  .ring {
    display: grid;
    flex: 0 1 200px;
    grid-template: 1fr 1fr / 1fr 1fr;
    gap: 7px;
    aspect-ratio: 1;
    padding: 8px;
    border-radius: 36%;
    background: #0c0d0f;
    box-shadow:
      0 0 0 2px #7b8087,
      0 4px 8px #000;
  }
  .ring button {
    --round: 70%;
    display: grid;
    place-items: center;
    border-radius: var(--round) 8px 8px;
    box-shadow:
      inset 0 0 0 99px #0005,
      inset 0 2px 2px #fff8;
    transition:
      box-shadow 80ms,
      scale 80ms;
  }
  .ring button:nth-child(2) {
    border-radius: 8px var(--round) 8px 8px;
  }
  .ring button:nth-child(3) {
    border-radius: 8px 8px 8px var(--round);
  }
  .ring button:nth-child(4) {
    border-radius: 8px 8px var(--round);
  }
  .ring .lit {
    z-index: 1;
    box-shadow:
      inset 0 0 22px 8px #fffc,
      0 0 0 4px #fff,
      0 0 28px 12px var(--glow);
    scale: 1.05;
  }
  .ring button:active:enabled {
    box-shadow: inset 0 3px 10px #000;
    scale: 0.95;
  }
  span {
    padding: 0 4px;
    border-radius: 3px;
    background: #101113;
    font: 700 0.8125em/1.5 var(--font-mono);
    text-transform: uppercase;
  }
  .lit span {
    background: #fff;
    color: #000;
  }
  .side {
    display: grid;
    flex: 0 0 76px;
    justify-items: center;
    gap: 12px;
  }
  p {
    font: 700 0.8125em/1.3 var(--font-mono);
    text-align: center;
    text-transform: uppercase;
    max-width: 6.5ch;
  }
  .pips {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 3px;
  }
  i {
    width: 12px;
    height: 12px;
    border: 1px solid #a9adb3;
    border-radius: 50%;
    background: #0c0d0f;
  }
  .done {
    background: #5fe38b;
  }
</style>
