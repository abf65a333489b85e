<!-- @component One tile of a maze in ink, 24 units square about the origin. -->
<script lang="ts">
  import Glyph from "../../../games/labyrinth/map/Glyph.svelte";

  let { tile, landmarks }: { tile: string; landmarks: Record<string, string> } = $props();
</script>

<g color="#261d14" style:--red-ink="#a82c1c">
  <rect
    x="-12"
    y="-12"
    width="24"
    height="24"
    fill={tile === "#" ? "#5a4631" : "#f3ead6"}
    stroke="#261d14"
    stroke-opacity="0.25"
    stroke-width="0.5"
  />
  <Glyph {tile} {landmarks} />
</g>
