<!-- @component A keyhole, which turns on its side once its key is in. -->
<script lang="ts">
  let { turned = false }: { turned?: boolean } = $props();
</script>

<svg class={{ turned }} viewBox="-9 -9 18 18" aria-hidden="true">
  <path d="M0-8a4.5 4.5 0 0 0-2 8.5L-3 8h6L2 .5A4.5 4.5 0 0 0 0-8" fill="currentColor" />
</svg>

<style>
  svg {
    width: var(--keyhole, 18px);
    transition: rotate var(--slow) var(--spring);
  }
  .turned {
    rotate: -90deg;
  }
</style>
