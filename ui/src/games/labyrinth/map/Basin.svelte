<!-- @component A basin in ink, 24 units square about the origin. Its water stands at a third of the tile for each move. -->
<script lang="ts">
  import { FULL_DEPTH, numberOfBasin } from "../works";

  let { tile, depth }: { tile: string; depth: number } = $props();
</script>

<g class="basin" data-basin={tile} data-depth={depth}>
  <rect x="-11.5" y="-11.5" width="23" height="23" fill="#ece2c2" />
  <path
    d="M-8-7h0M8-7h0M-7 8h0M7 8h0M0-9h0M0 9h0M-9 1h0M9 1h0"
    stroke="#8a7554"
    stroke-width="1.3"
  />
  <svg x="-11.5" y="-11.5" width="23" height="23">
    <g class="water" style:translate="0 {26 - (depth * 26) / FULL_DEPTH}px">
      <path d="M0-.5q2.9-3 5.75 0t5.75 0 5.75 0 5.75 0V24H0Z" fill="#27698c" />
      <path
        d="M1 4q1.7-2 3.5 0t3.5 0M15 4q1.7-2 3.5 0t3.5 0M1 20q1.7-2 3.5 0t3.5 0M15 20q1.7-2 3.5 0t3.5 0"
        fill="none"
        stroke="#d9f1f7"
        stroke-width="0.9"
      />
    </g>
  </svg>
  <rect x="-4.5" y="-5.5" width="9" height="11" rx="2" fill="#fbf4e2" />
  <path
    d={numberOfBasin(tile) === 1 ? "M0-3V3M-2-3H2M-2 3H2" : "M-1.3-3V3M1.3-3V3M-3-3H3M-3 3H3"}
    stroke="#173f6b"
    stroke-width="1.2"
  />
</g>

<style>
  .basin {
    stroke: none;
    stroke-linecap: round;
  }
  .water {
    transition: translate 700ms ease-in-out;
  }
</style>
