<!-- @component Two crossed keys in candlelight. It takes the width of its parent. -->
<script lang="ts">
  import Metal from "./Metal.svelte";
  import Rays from "./Rays.svelte";
  import { emblemShapes } from "./shape";

  const [heart, clover] = emblemShapes();
</script>

<svg viewBox="-120 -96 240 192" aria-hidden="true">
  <Rays />
  <g transform="translate(0 16)">
    <g class="key right">
      <g transform="scale(-1 1) translate(-40 -106)"><Metal shape={clover} grade="silver" /></g>
    </g>
    <g class="key left">
      <g transform="translate(-40 -106)"><Metal shape={heart} grade="gold" /></g>
    </g>
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
  .key {
    animation: cross 900ms var(--spring);
  }
  .left {
    transform: rotate(-38deg);
  }
  .right {
    transform: rotate(38deg);
  }
  @keyframes cross {
    from {
      transform: rotate(0deg);
    }
  }
</style>
