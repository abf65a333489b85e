<!-- @component The domed button, and the strip that lights while it is held. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { on } from "svelte/events";
  import { feedback } from "../../../../kit/feedback";
  import { t } from "../../../../words";
  import { colorName, paint } from "../../paints";
  import type { ModuleProps } from "../module";
  import { pressing } from "./pressing";
  import Switch from "../../device/Switch.svelte";

  let { panel, controls }: ModuleProps<"button"> = $props();

  let sunk = $state(false);
  /** The finger now on the button is the one that began the hold. Any other may be scrolling past. */
  let isHolding = $state(false);
  /** What was last asked of the host, until it answers. */
  let asked = $state.raw<{ held: boolean }>();
  const held = $derived(asked?.held ?? panel.strip !== undefined);
  const dome = $derived(paint(panel.color));

  async function send(type: "tap" | "hold" | "release") {
    const asking = (asked = { held: type === "hold" });
    feedback(type === "hold" ? "turn" : "tap");
    const module = panel.position;
    await controls.move(
      type === "release" ? { type, module, timerText: controls.time } : { type, module },
    );
    if (asked === asking) asked = undefined;
  }

  const handlers = pressing({
    isHeld: () => held,
    sink: (down) => ([sunk, isHolding] = [down, false]),
    tap: () => send("tap"),
    hold() {
      isHolding = true;
      void send("hold");
    },
    release: () => send("release"),
  });
  onDestroy(handlers.onpointercancel);

  /** A finger may scroll away from the button, but not once it has begun to hold it. */
  const keepHold = (dome: HTMLElement) =>
    on(dome, "touchmove", (event) => isHolding && event.cancelable && event.preventDefault(), {
      passive: false,
    });
</script>

<div
  class={["strip", { lit: panel.strip }]}
  role="status"
  style:background={panel.strip && paint(panel.strip).surface}
  style:--glow={panel.strip && paint(panel.strip).fill}
>
  {#if panel.strip}<span class="tag">
      {t("ui-defuse-button-strip", { color: panel.strip })}
    </span>{/if}
</div>
<div class="collar">
  <button
    type="button"
    class={["dome", { down: sunk || held, wordy: panel.label.length > 6 }]}
    aria-label={t("ui-defuse-button-label", { label: panel.label, color: panel.color })}
    style:background={dome.surface}
    style:color={dome.ink}
    style:--fill={dome.fill}
    data-held={isHolding ? "" : undefined}
    {...handlers}
    {@attach keepHold}
  >
    <b>{panel.label}</b>
  </button>
</div>
<div class="foot">
  <span class="tag">{colorName(panel.color)}</span>
  <Switch
    cue={null}
    title={t("ui-defuse-button-latch-hint")}
    onclick={() => send(held ? "release" : "hold")}
  >
    {held ? t("ui-defuse-button-let-go") : t("ui-defuse-button-latch")}
  </Switch>
</div>
<span class="visually-hidden" aria-live="assertive">{held ? controls.time : ""}</span>

<style>
  .strip {
    display: grid;
    place-items: center;
    min-height: 28px;
    border-radius: 14px;
    background: repeating-linear-gradient(90deg, #0b0c0e 0 5px, #1b1d21 5px 7px);
    box-shadow: var(--well);
  }
  .lit {
    box-shadow:
      0 0 18px 3px var(--glow),
      inset 0 0 0 1px #fff9;
  }
  .tag {
    padding: 0 6px;
    border-radius: 3px;
    background: var(--paper);
    color: var(--ink);
    font: 700 0.875em/1.4 var(--font-mono);
    text-transform: uppercase;
    overflow-wrap: anywhere;
  }
  .lit .tag {
    font-size: 0.8125em;
  }
  .collar {
    width: min(100%, 140px);
    margin: auto;
    padding: 9px;
    border-radius: 50%;
    background:
      radial-gradient(#050506 62%, #0000 63%),
      conic-gradient(#e9ebee, #6d7279, #d3d6da, #575b62, #e9ebee);
    box-shadow: 0 3px 8px #000;
  }
  .dome {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
    box-shadow:
      0 7px 0 color-mix(in srgb, var(--fill) 45%, #000),
      0 10px 10px #000a;
    translate: 0 -5px;
    transition:
      translate 70ms,
      box-shadow 70ms;
    -webkit-touch-callout: none;
  }
  .dome::after {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: 50%;
    background: radial-gradient(ellipse 30% 17% at 38% 17%, #fffb, #fff0);
    box-shadow:
      inset 0 -12px 18px #0006,
      inset 0 2px 3px #fff8;
  }
  .down {
    box-shadow:
      0 0 0 #000,
      0 0 4px #000;
    translate: 0 0;
  }
  b {
    padding: 2px 4px;
    border-radius: 6px;
    background: var(--fill);
    box-shadow: 0 0 6px 4px var(--fill);
    font: 700 22px/1.1 var(--font-mono);
    overflow-wrap: anywhere;
  }
  .wordy b {
    font-size: 15px;
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 2px;
  }
</style>
