<!-- @component The Explorer from above, lamp in hand, in SVG. -->
<script lang="ts">
  let { way }: { way: number } = $props();
</script>

<g transform="rotate({way * 90})" stroke="#1b1008" stroke-width="1" stroke-linecap="round">
  <ellipse
    cx="-7"
    cy="14"
    rx="15"
    ry="19"
    fill="#000"
    stroke="none"
    opacity="0.22"
    transform="rotate(12)"
  />
  <circle cx="12" cy="-17" r="13" fill="#fff0c0" stroke="none" opacity="0.3" />
  <path d="M11 2 12-12" stroke-width="7.5" />
  <path d="M11 2 12-12" stroke="#8a3324" stroke-width="5.5" />
  <ellipse cy="3" rx="15" ry="8" fill="#8a3324" />
  <circle cx="12" cy="-17" r="4.5" fill="#fff3c4" stroke="#8a5a1a" />
  <circle r="10" fill="#6b4a2b" />
  <circle r="5.8" fill="#8a6238" stroke-width="1.6" />
</g>
