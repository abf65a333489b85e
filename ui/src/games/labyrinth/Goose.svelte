<!-- @component The goose in SVG, facing right in its chain of office, about 26 units square about the origin. -->
<script lang="ts">
  let { honks = false }: { honks?: boolean } = $props();
</script>

<g stroke="#261d14" stroke-width="0.9" stroke-linejoin="round" stroke-linecap="round">
  <path d="M-3.5 7-4.5 11.5H-.5L-2.5 10.3ZM1 7 2 11.5H6L3 10Z" fill="#f08a1c" stroke-width="0.7" />
  <path
    d="M-12.5-2.5C-9-.5-6-2-2-1.5 1-1 2-2.5 1.5-5.5 1-9 1.5-13 5-13 8-13 8.7-10.5 8.2-8.3 6.5-8 5.6-7.3 6.2-4.5 7 -1.5 8.5 0 8 3.5 7.3 7.5 3 8.8-1.5 8.8-7 8.8-11 4-12.5-2.500Z"
    fill="#fff"
  />
  {#if honks}
    <path d="M7.8-11.5 13.5-13 9.2-9.7 13-7.3 7.8-8.200Z" fill="#f08a1c" stroke-width="0.7" />
    <path d="M1 3C-1-4-5-9-11-10-11-8-10-7-8.5-6-10-5.5-9-3.5-7-3-7.5 0-3 4 1 3Z" fill="#efe9dc" />
  {:else}
    <path d="M7.8-11.5 13-9 7.8-8.200Z" fill="#f08a1c" stroke-width="0.7" />
    <path d="M2 2C0 6.5-6 6.5-8.5 1.5-5 2.5-2 0 2 2Z" fill="#e4ddcd" stroke-width="0.7" />
  {/if}
  <path
    d="M1.7-3C3 0 5 .8 7.3-1.5"
    fill="none"
    stroke="#a8741a"
    stroke-width="1.3"
    stroke-dasharray="0.1 1.5"
  />
  <circle cx="5.3" cy="1.7" r="1.6" fill="#f0bf4c" stroke-width="0.5" />
  <circle cx="5.6" cy="-10.2" r="0.75" fill="#261d14" stroke="none" />
  <path d="M4-11.9 7-10.7" stroke-width="0.8" />
</g>
