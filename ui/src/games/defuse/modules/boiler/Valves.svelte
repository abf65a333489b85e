<!-- @component Four handwheels on a copper pipe. The one that last vented the boiler is still steaming. -->
<script lang="ts">
  import { feedback } from "../../../../kit/feedback";
  import { t } from "../../../../words";
  import type { InstrumentProps } from "../module";

  let { panel, controls }: InstrumentProps<"boiler"> = $props();

  function open(valve: number) {
    feedback("turn");
    void controls.move({ type: "vent", valve, module: panel.position });
  }
</script>

<div>
  {#each { length: panel.valves }, at (at)}
    <button
      type="button"
      aria-label={t("ui-defuse-boiler-valve", { number: at + 1 })}
      aria-pressed={panel.open === at + 1}
      onclick={() => open(at + 1)}
    >
      <svg viewBox="-32 -52 64 84" aria-hidden="true">
        <path class="steam" d="M-12-33q-5-4 0-8t0-8M0-34q-5-4 0-8t0-8M12-33q-5-4 0-8t0-8" />
        <g>
          <circle r="26" />
          {#each [0, 72, 144, 216, 288] as angle (angle)}
            <path d="M0 0v-26" transform="rotate({angle})" />
          {/each}
        </g>
        <circle class="hub" r="14" />
        <text y="7">{at + 1}</text>
      </svg>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    justify-content: space-around;
    gap: 4px;
    margin: -8px -8px 0;
    padding: 0 6px;
    background: linear-gradient(#6e3517, #e8a06a 35%, #57280f) 0 calc(100% - 23px) / 100% 20px
      no-repeat;
  }
  button {
    flex: 0 1 68px;
    margin-top: 8px;
    border-radius: 12px;
  }
  svg {
    display: block;
    width: 100%;
    fill: none;
    stroke-linecap: round;
    filter: drop-shadow(0 3px 2px #000c);
  }
  g {
    stroke: #e0392c;
    stroke-width: 6;
    transition: rotate 700ms var(--ease);
  }
  .hub {
    fill: #f0cf85;
    stroke: #3b2a0e;
  }
  text {
    fill: #1c1503;
    font: 700 20px var(--font-mono);
    text-anchor: middle;
  }
  .steam {
    opacity: 0;
    stroke: #fff;
    stroke-width: 2.5;
    transition: opacity var(--slow);
  }
  [aria-pressed="true"] g {
    rotate: 252deg;
  }
  [aria-pressed="true"] .steam {
    opacity: 0.9;
  }
</style>
