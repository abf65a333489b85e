<!-- @component A green tube with a bright trace and its dotted ghost, and the switch that locks it. -->
<script lang="ts">
  import { t } from "../../../../words";
  import Switch from "../../device/Switch.svelte";
  import type { ModuleProps } from "../module";
  import { FLOOR, LEFT, LEVEL, pathOf, WIDTH } from "./traces";

  let { panel, controls }: ModuleProps<"scope"> = $props();

  const line = $derived(pathOf(panel.trace));
  const lock = () => controls.move({ type: "lock", twists: panel.twists, module: panel.position });
</script>

<svg viewBox="0 0 300 170" aria-hidden="true">
  {#each [0, 1, 2, 3, 4, 5] as level (level)}
    <path class="rule" d="M{LEFT} {FLOOR - level * LEVEL}h{WIDTH}" />
    <text x="12" y={FLOOR - level * LEVEL + 4}>{level}</text>
  {/each}
  <path class="glow" d={line} />
  <path class="trace" d={line} />
  <path class="ghost" d={pathOf(panel.ghost)} />
</svg>
<p class="visually-hidden">{t("ui-defuse-scope-ghost-is", panel.ghost)}</p>
<p class="visually-hidden" role="status">{t("ui-defuse-scope-trace-is", panel.trace)}</p>
<div class="row">
  <span><i class="solid"></i>{t("ui-defuse-scope-trace")}</span>
  <span><i></i>{t("ui-defuse-scope-ghost")}</span>
  <Switch main onclick={lock}>{t("ui-defuse-scope-lock")}</Switch>
</div>

<style>
  svg {
    flex: 1;
    width: 100%;
    max-height: 260px;
    border: 3px solid #15161a;
    border-radius: 18px;
    background:
      linear-gradient(165deg, #fff1 0 24%, #0000 25%), radial-gradient(#0d3a25, #03140c 85%);
    box-shadow: var(--well);
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  text {
    fill: #9fd8b4;
    font: 700 12px var(--font-mono);
    text-anchor: middle;
  }
  .rule {
    stroke: #6dffa833;
  }
  .glow,
  .trace {
    stroke: #7dffb0;
    stroke-width: 2.5;
    transition: d var(--slow) var(--ease);
  }
  .glow {
    opacity: 0.18;
    stroke-width: 9;
  }
  .ghost {
    stroke: #ffc14d;
    stroke-dasharray: 0 8;
    stroke-width: 4.5;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 12px;
    padding-left: 4px;
    font: 700 0.75em var(--font-mono);
    text-transform: uppercase;
  }
  .row > :global(button) {
    margin-left: auto;
    font-size: 1.25em;
  }
  i {
    display: inline-block;
    width: 20px;
    margin-right: 6px;
    border-top: 4px dotted #ffc14d;
    vertical-align: 2px;
  }
  .solid {
    border-top: 3px solid #7dffb0;
  }
</style>
