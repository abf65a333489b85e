<!-- @component One barrel of the double lock. Its key turns to point at the other's. -->
<script lang="ts">
  import Metal from "../../components/key/Metal.svelte";
  import { emblemShapes } from "../../components/key/shape";

  let { turned, partner = false }: { turned: boolean; partner?: boolean } = $props();
  const [heart, clover] = emblemShapes();
</script>

<svg viewBox="-32 -32 64 64" width="64" height="64" class={{ turned }} aria-hidden="true">
  <g transform={partner ? "scale(-1 1)" : undefined}>
    <circle r="31" fill="#17110c" stroke="#0006" stroke-width="2" />
    <circle class="ring" r="28" fill="none" stroke-width="2" />
    <g class="key">
      <g transform="scale(-0.27 0.27) translate(-40 -90)">
        <Metal shape={partner ? clover : heart} grade={partner ? "silver" : "gold"} />
      </g>
    </g>
  </g>
</svg>

<style>
  .ring {
    stroke: #8a7757;
    stroke-dasharray: 1 6.33;
    transition: fill var(--slow);
  }
  .key {
    transition: transform 260ms var(--spring);
  }
  .turned .ring {
    fill: #1f4a30;
    stroke: #8fe3a8;
    stroke-dasharray: none;
  }
  .turned .key {
    transform: rotate(-90deg);
  }
</style>
