<!-- @component The scope's three knobs, which have no stops and no markings. -->
<script lang="ts">
  import type { InstrumentProps } from "../module";
  import Knob from "./Knob.svelte";

  let { panel, controls, still }: InstrumentProps<"scope"> = $props();
</script>

<div>
  {#each { length: panel.knobs }, at (at)}
    <Knob
      number={at + 1}
      {still}
      onturn={(by) => controls.move({ type: "twist", knob: at + 1, by, module: panel.position })}
    />
  {/each}
</div>

<style>
  div {
    display: flex;
    justify-content: space-around;
    gap: 5px;
  }
</style>
