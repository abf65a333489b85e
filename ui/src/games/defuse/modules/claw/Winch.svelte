<!-- @component The Expert's end of the claw: the upright bars, with up and down. -->
<script lang="ts">
  import type { InstrumentProps } from "../module";
  import Cabinet from "./Cabinet.svelte";
  import Steer from "./Steer.svelte";

  let { panel, controls }: InstrumentProps<"claw"> = $props();
</script>

<div class="row">
  <Cabinet claw={panel.claw} walls={panel.walls} />
  <div class="lever">
    <Steer way="up" {panel} {controls} size={30} />
    <Steer way="down" {panel} {controls} size={30} />
  </div>
</div>

<style>
  .row {
    --cabinet: clamp(164px, 21vh, 210px);
    display: flex;
    justify-content: center;
    gap: 14px;
  }
  .lever {
    display: grid;
    gap: 12px;
    width: 64px;
    padding-block: 16px 6px;
  }
</style>
