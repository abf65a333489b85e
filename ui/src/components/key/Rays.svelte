<!-- @component Candlelight and engraved rays around the origin, out to a radius of 150. It goes inside an `<svg>`. -->
<script lang="ts">
  const id = $props.id();
  const rays = Array.from({ length: 60 }, (_, index) => {
    const [x, y] = [Math.sin((index * Math.PI) / 30), Math.cos((index * Math.PI) / 30)];
    const reach = index % 2 ? 122 : 150;
    return `M${x * 44} ${y * 44}L${x * reach} ${y * reach}`;
  }).join("");
</script>

<radialGradient {id} gradientUnits="userSpaceOnUse" cx="0" cy="0" r="150">
  <stop offset="0" stop-color="#e3b45f" />
  <stop offset="0.5" stop-color="#e3b45f" stop-opacity="0.4" />
  <stop offset="1" stop-color="#e3b45f" stop-opacity="0" />
</radialGradient>
<circle r="150" fill="url(#{id})" opacity="0.26" />
<path d={rays} stroke="url(#{id})" stroke-width="0.8" />
