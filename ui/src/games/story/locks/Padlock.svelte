<!-- @component The brass padlock above every question. -->
<script lang="ts">
  let { rattles }: { rattles: boolean } = $props();
</script>

<svg class={{ rattles }} viewBox="0 0 48 56" aria-hidden="true">
  <path d="M13 26V15a11 11 0 0 1 22 0v11" fill="none" stroke="#a9adb5" stroke-width="5" />
  <rect x="4" y="23" width="40" height="32" rx="7" fill="#a97c2e" />
  <rect class="face" x="4" y="23" width="40" height="28" rx="7" />
  <path d="M24 30a4.5 4.5 0 0 0-2 8.5L21 46h6l-1-7.5a4.5 4.5 0 0 0-2-8.5" fill="#33230c" />
</svg>

<style>
  svg {
    align-self: center;
    height: 52px;
    filter: drop-shadow(0 0 16px color-mix(in srgb, var(--brass) 35%, transparent));
  }
  .face {
    fill: var(--brass);
  }
  .rattles {
    animation: shake 400ms;
  }
  @container (height < 480px) {
    svg {
      display: none;
    }
  }
</style>
