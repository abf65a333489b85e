<!-- @component A lantern in SVG, 20 units tall about the origin, outlined in the current colour. -->
<script lang="ts">
  let { lit = false }: { lit?: boolean } = $props();
</script>

<g stroke="currentColor" stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round">
  <circle cy="-8" r="1.7" fill="none" />
  <path d="M-5-3H5L3.8 7H-3.8Z" fill={lit ? "#ffd262" : "none"} />
  <path d="M-6-3-2-6.2H2L6-3ZM-4.8 7.2H4.8V8.6H-4.8Z" fill="currentColor" />
  {#if lit}<path
      d="M0-1.4C3.4 2.4 2.4 5.4 0 5.4S-3.4 2.4 0-1.4Z"
      fill="#d9531e"
      stroke="none"
    />{/if}
</g>
