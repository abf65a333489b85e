<!-- @component Wires that sag between two rows of terminals, and part where they are cut. -->
<script lang="ts">
  import { feedback } from "../../../../kit/feedback";
  import { t } from "../../../../words";
  import { colorName, paint, type Paint } from "../../paints";
  import type { ModuleProps } from "../module";

  let { panel, controls }: ModuleProps<"wires"> = $props();

  /** Wires part at once, without waiting for the host. */
  let snipping = $state<number[]>([]);
  const isCut = (index: number) => panel.cut.includes(index) || snipping.includes(index);

  async function cut(index: number) {
    if (isCut(index)) return;
    feedback("snip");
    snipping.push(index);
    await controls.move({ type: "cut", index, module: panel.position });
    snipping = snipping.filter((other) => other !== index);
  }

  /** Each wire hangs a little differently, and each half runs from its terminal to the cut. */
  function halves(index: number) {
    const [x, y] = [165 + ((index * 37) % 50), 31 + ((index * 5) % 8)];
    return {
      left: `M0 19C50 19 ${x - 75} ${y} ${x + 1} ${y}`,
      right: `M300 19C275 19 ${x + 45} ${y} ${x} ${y}`,
      tip: (towards: number) => `M${x} ${y}h${towards * 9}`,
    };
  }
</script>

{#snippet half(side: string, d: string, tip: string, { fill, ink, tracer }: Paint)}
  <g class={side}>
    <path class="copper" d={tip} />
    <path class="edge" {d} />
    <path class="sleeve" {d} stroke={fill} />
    <path class="tracer" {d} stroke={ink} stroke-dasharray={tracer} />
    <path class="shine" {d} />
  </g>
{/snippet}

{#snippet wire(index: number, color: string, { left, right, tip } = halves(index))}
  <button
    type="button"
    class={{ cut: isCut(index) }}
    aria-label={t(isCut(index) ? "ui-defuse-wires-is-cut" : "ui-defuse-wires-cut", {
      index,
      color,
    })}
    aria-disabled={isCut(index)}
    onclick={() => cut(index)}
  >
    <svg viewBox="0 0 300 46" preserveAspectRatio="none" aria-hidden="true">
      {@render half("left", left, tip(1), paint(color))}
      {@render half("right", right, tip(-1), paint(color))}
    </svg>
    <span class="terminal">{index}</span>
    <span class="tag">{colorName(color)}</span>
    <span class="terminal screw"></span>
  </button>
{/snippet}

<div class="well">
  {#each panel.wires as color, at (at)}{@render wire(at + 1, color)}{/each}
</div>

<style>
  .well {
    display: grid;
    flex: 1;
    align-content: space-evenly;
    padding: 4px 0 6px;
    border-radius: 7px;
    background: linear-gradient(90deg, #0c0d0f 36px, #24272c 0 calc(100% - 36px), #0c0d0f 0);
    box-shadow: var(--well);
  }
  button {
    position: relative;
    display: flex;
    align-items: start;
    gap: 8px;
    height: 46px;
    padding: 6px 5px 0;
    border-radius: 6px;
    outline-offset: -2px;
  }
  svg {
    position: absolute;
    inset: 0 auto 0 20px;
    width: calc(100% - 40px);
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }
  path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  .edge {
    stroke: #9a9ea5;
    stroke-width: 13;
    stroke-opacity: 0.55;
  }
  .sleeve {
    stroke-width: 11;
  }
  .tracer {
    stroke-width: 2.6;
    stroke-linecap: round;
    opacity: 0.75;
  }
  .shine {
    stroke: #fff5;
    stroke-width: 1.6;
    transform: translateY(-3.4px);
  }
  .copper {
    stroke: #f0a35e;
    stroke-width: 4;
    visibility: hidden;
  }
  g {
    transform-origin: 0 19px;
    transition: transform var(--slow) var(--spring);
  }
  .right {
    transform-origin: 300px 19px;
  }
  .cut .left {
    transform: rotate(2.5deg) scaleX(0.87);
  }
  .cut .right {
    transform: rotate(8deg) scaleX(0.82);
  }
  .cut .copper {
    visibility: visible;
  }
  @media (hover: hover) {
    button:hover:enabled:not(.cut) g {
      transform: translateY(-1.5px);
    }
  }
  span {
    position: relative;
    color: #1c1503;
    font: 700 15px/26px var(--font-mono);
  }
  .terminal {
    flex: none;
    width: 26px;
    height: 26px;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #ffe9ae, #c8973a 70%);
    box-shadow: 0 1px 3px #000;
  }
  .screw {
    margin-left: auto;
    background:
      linear-gradient(55deg, #0000 45%, #4b340d 0 55%, #0000 0),
      radial-gradient(circle at 35% 30%, #ffe9ae, #c8973a 70%);
  }
  .tag {
    margin-top: 5px;
    padding: 0 7px;
    border-radius: 3px;
    background: var(--paper);
    box-shadow: 0 1px 3px #000;
    font-size: 0.875em;
    line-height: 1.5;
    text-transform: uppercase;
    rotate: 4deg;
  }
</style>
