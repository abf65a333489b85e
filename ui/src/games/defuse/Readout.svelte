<!-- @component The segment timer, between the strike lamps and the count of safe modules. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import X from "@lucide/svelte/icons/x";
  import type { View } from "../../backend/generated/defuse";
  import { t } from "../../words";
  import Flare from "./Flare.svelte";

  interface Props {
    view: View;
    time: string;
    urgent?: boolean;
    rate?: number;
    /** A module is overdue, and that is why the rate is high. */
    isRacing?: boolean;
    /** This device never hears of a strike or a safe module, so it shows no lamps. */
    isBlind?: boolean;
  }

  let { view, time, urgent = false, rate = 1, isRacing = false, isBlind = false }: Props = $props();
  const MOST_LAMPS = 6;
  const shownRate = $derived(Number(rate.toFixed(2)));
  const strikesCaption = $derived(
    rate > 1 && !isRacing
      ? t("ui-defuse-readout-strikes-at-speed", { rate: shownRate })
      : t("ui-defuse-readout-strikes"),
  );
</script>

{#snippet lamps(kind: "strikes" | "safe", on: number, all: number, label: string)}
  {const Sign = $derived(kind === "safe" ? Check : X)}
  <div class={["gauge", kind, { isBlind }]} role="img" aria-label={label}>
    <span class="lamps">
      {#if all > MOST_LAMPS}
        {on}/{all}
      {:else}
        {#each { length: all }, index (index)}
          <i class={{ on: index < on }}>
            {#if index < on}<Sign size={14} strokeWidth={4} />{/if}
          </i>
        {/each}
      {/if}
    </span>
    <small>{kind === "safe" ? t("ui-defuse-readout-safe") : strikesCaption}</small>
  </div>
{/snippet}

<div class="readout">
  {@render lamps(
    "strikes",
    view.strikes,
    view.maxStrikes,
    t("ui-defuse-readout-strikes-of", { strikes: view.strikes, most: view.maxStrikes }),
  )}
  <div class={["glass", { urgent: urgent || isRacing }]}>
    <span role="timer" data-testid="timer" data-unlit={time.replace(/\d/g, "8")}>{time}</span>
    {#if isRacing}<small class="racing">
        {t("ui-defuse-readout-racing", { rate: shownRate })}
      </small>{/if}
  </div>
  {@render lamps(
    "safe",
    view.solvedCount,
    view.moduleCount,
    t("ui-defuse-readout-safe-of", { safe: view.solvedCount, all: view.moduleCount }),
  )}
  <Flare count={view.strikes} />
  <Flare count={view.solvedCount} good />
</div>

<style>
  .readout {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: 4px;
    padding: 6px;
    border-radius: 12px;
    background: linear-gradient(#2b2d31, #17181b);
    box-shadow:
      inset 0 1px 0 #fff3,
      0 0 0 1px #000,
      0 4px 10px #000a;
    color: #cfd2d6;
  }
  .glass {
    padding: 8px 12px;
    border-radius: 7px;
    background: linear-gradient(170deg, #fff2 0 32%, #0000 33%), #140504;
    box-shadow:
      inset 0 2px 8px #000,
      0 1px 0 #fff3;
    color: #ff8468;
  }
  .racing {
    position: absolute;
    bottom: -3px;
    left: 50%;
    padding: 2px 8px;
    border-radius: 4px;
    background: #ffd866;
    color: #1c1503;
    white-space: nowrap;
    translate: -50%;
  }
  .urgent {
    animation: alarm 1s infinite;
  }
  [role="timer"] {
    position: relative;
    display: block;
    font: 700 clamp(32px, 10cqw, 44px) / 1 var(--font-segment);
    text-shadow: 0 0 12px #ff2a1099;
  }
  [role="timer"]::before {
    content: attr(data-unlit);
    content: attr(data-unlit) / "";
    position: absolute;
    opacity: 0.1;
    text-shadow: none;
  }
  .gauge {
    display: grid;
    justify-items: center;
    gap: 4px;
    --lamp: #ff5a45;
  }
  .isBlind {
    visibility: hidden;
  }
  .safe {
    --lamp: #5fe38b;
  }
  .lamps {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 3px;
    max-width: 66px;
    font: 700 18px/1 var(--font-mono);
  }
  i {
    display: grid;
    place-items: center;
    width: 20px;
    height: 20px;
    border: 1px solid #74787f;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #3a3c41, #08080a 70%);
  }
  .on {
    border-color: #fff9;
    background: var(--lamp);
    box-shadow: 0 0 10px var(--lamp);
    color: #100;
  }
  small {
    font: 700 min(0.6875rem, 14px) / 1.1 var(--font-mono);
    text-align: center;
    text-transform: uppercase;
  }
  @keyframes alarm {
    50% {
      box-shadow:
        inset 0 0 16px #ff2a10,
        0 0 18px #ff2a10;
    }
  }
</style>
