<!-- @component The Technician's end of the sonar: a lamp for each echo, over the plate that is to be drilled. -->
<script lang="ts">
  import { feedback } from "../../../../kit/feedback";
  import { t } from "../../../../words";
  import Switch from "../../device/Switch.svelte";
  import { colorName, paint } from "../../paints";
  import type { ModuleProps } from "../module";
  import Grid from "./Grid.svelte";

  let { panel, controls }: ModuleProps<"sonar"> = $props();

  const aim = $derived(controls.keep<string>(`aim${panel.position}`, ""));
  const square = $derived(aim.value);

  function point(to: string) {
    feedback("tap");
    aim.value = to;
  }
</script>

<ol class="plain" aria-label={t("ui-defuse-sonar-echoes")} aria-live="polite">
  {#each panel.echoes as color, at (at)}
    <li>
      <i style:background={paint(color).surface} style:--glow={paint(color).fill}></i>
      {t("ui-defuse-sonar-echo", { number: at + 1, color: colorName(color) })}
    </li>
  {/each}
  {#each { length: panel.pingsLeft }, at (at)}
    <li class="dark" aria-hidden="true"><i></i>{panel.echoes.length + at + 1}</li>
  {/each}
</ol>
<Grid look="steel" holes={panel.holes} marked={[square]} onpress={point} />
<Switch
  main
  cue="snip"
  disabled={!square}
  onclick={() => controls.move({ type: "drill", square, module: panel.position })}
>
  {square ? t("ui-defuse-sonar-drill-at", { square }) : t("ui-defuse-sonar-drill")}
</Switch>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 6px 0;
    margin-bottom: 2px;
    padding: 8px 2px 6px;
    border-radius: 9px;
    background: #0c0d0f;
    box-shadow: 0 1px 0 #fff3;
  }
  li {
    display: grid;
    justify-items: center;
    gap: 4px;
    font: 700 13px/1.1 var(--font-mono);
    text-align: center;
  }
  i {
    width: 38px;
    height: 38px;
    border: 2px solid #c3c7cc;
    border-radius: 50%;
    box-shadow: 0 0 12px var(--glow);
    animation: rise var(--slow) var(--spring);
  }
  .dark {
    color: #9aa0a8;
  }
  .dark i {
    border-color: #55595f;
    background: radial-gradient(circle at 35% 30%, #3a3c41, #08080a 70%);
    animation: none;
  }
</style>
