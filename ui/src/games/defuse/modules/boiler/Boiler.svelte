<!-- @component A copper boiler's gauge, and the noise that it is making, spelt out. -->
<script lang="ts">
  import { t } from "../../../../words";
  import type { ModuleProps } from "../module";
  import { pressure, SAFE_SHARE } from "./pressure.svelte";

  let { panel, controls, still }: ModuleProps<"boiler"> = $props();

  const SWEEP = 240;
  const gauge = pressure(() => ({ panel, controls, still }));
  const angleOf = (share: number) => (share - 0.5) * SWEEP;
</script>

<div class="drum">
  <svg
    viewBox="-56 -56 112 112"
    role="img"
    aria-label={t("ui-defuse-boiler-gauge", { seconds: gauge.seconds })}
  >
    <circle class="dial" r="52" />
    <circle
      class="red"
      r="39"
      pathLength="360"
      stroke-dasharray="{(1 - SAFE_SHARE) * SWEEP} 360"
      transform="rotate({angleOf(SAFE_SHARE) - 90})"
    />
    {#each { length: 11 }, at (at)}
      <path class="tick" d="M0-45v{at % 2 ? 5 : 9}" transform="rotate({angleOf(at / 10)})" />
    {/each}
    <path class="needle" d="M-3.5 10 0-42l3.5 52z" style:rotate="{angleOf(gauge.share)}deg" />
    <circle r="6" fill="#c79a4a" />
  </svg>
  <output class={{ high: gauge.isHigh }} dir="auto">
    {#key panel.dueAt}<b>{panel.solved ? t("ui-defuse-boiler-quiet") : panel.noise}</b>{/key}
  </output>
</div>
{#if !still}<p>{t("ui-defuse-boiler-vents", { count: Math.max(panel.ventsNeeded, 1) })}</p>{/if}

<style>
  .drum {
    --rivets: radial-gradient(circle, #f6c9a0 1.5px, #4a2410 3px, #0000 3.5px);
    display: flex;
    flex: 1;
    align-items: center;
    gap: 16px;
    padding: 12px 10px;
    border-radius: 22px;
    background:
      var(--rivets) 50% 2px / 18px 9px repeat-x,
      var(--rivets) 50% calc(100% - 2px) / 18px 9px repeat-x,
      linear-gradient(#6e3517, #d98a4e 30%, #b5622d 60%, #57280f);
    box-shadow: 0 0 0 1px #000;
  }
  svg {
    flex: none;
    width: 112px;
    filter: drop-shadow(0 3px 3px #000a);
  }
  .dial {
    fill: #fbf5e6;
    stroke: #e3b45f;
    stroke-width: 6;
  }
  .red {
    fill: none;
    stroke: #c01c12;
    stroke-width: 14;
  }
  .tick {
    stroke: var(--ink);
    stroke-width: 2;
  }
  .needle {
    fill: #16130f;
    stroke: #fbf5e6;
    transition: rotate var(--slow) var(--spring);
  }
  output {
    position: relative;
    flex: 1;
    min-width: 0;
    padding: 16px 4px;
    border-radius: 28px;
    background: #fff;
    box-shadow: 0 3px 6px #0008;
    color: var(--ink);
    font: 700 22px/1.1 var(--font-mono);
    text-align: center;
    overflow-wrap: anywhere;
    rotate: -4deg;
  }
  /* The bubble's tail. */
  output::before {
    content: "";
    position: absolute;
    top: 50%;
    right: calc(100% - 4px);
    border: 9px solid #0000;
    border-right: 16px solid #fff;
    border-left: 0;
  }
  b {
    display: block;
    animation: rise var(--slow) var(--spring);
  }
  .high {
    animation: shake 700ms infinite;
  }
  p {
    font-size: 0.875em;
    line-height: 1.25;
    text-align: center;
  }
</style>
