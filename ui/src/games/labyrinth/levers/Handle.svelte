<!-- @component A lever's handle and notched quadrant in SVG, with the pivot at the origin. -->
<script lang="ts">
  interface Props {
    /** From -1 at the left to 1 at the right. */
    lean: number;
    /** A thumb is on it, so it follows with no spring. */
    isHeld: boolean;
    /** It has a stirrup in place of a ball. */
    isSluice: boolean;
  }

  let { lean, isHeld, isSluice }: Props = $props();
  const id = $props.id();
  const brass = `url(#${id}-brass)`;
</script>

<linearGradient id="{id}-brass">
  <stop offset="0" stop-color="#8a5f1a" />
  <stop offset="0.35" stop-color="#ffedb0" />
  <stop offset="0.6" stop-color="#dca846" />
  <stop offset="1" stop-color="#74490f" />
</linearGradient>
<radialGradient id="{id}-ball" cx="0.35" cy="0.3" r="0.75">
  <stop offset="0" stop-color="#fffbe6" />
  <stop offset="0.35" stop-color="#eec261" />
  <stop offset="1" stop-color="#6f450e" />
</radialGradient>
<g stroke="#1a1106" stroke-width="0.8">
  <path d="M-19 6V0a19 19 0 0 1 38 0V6Z" fill={brass} />
  <path
    d="M-13.5-1a13.5 13.5 0 0 1 27 0"
    fill="none"
    stroke="#4a3008"
    stroke-width="3"
    stroke-dasharray="1 2.75"
  />
  <g class={{ sprung: !isHeld }} style:rotate="{lean * 33}deg">
    <path d="M-1 2 0-32H5L6 2Z" fill="#000" stroke="none" opacity="0.3" />
    <path d="M-3.4 0-2.2-31H2.2L3.4 0Z" fill={brass} />
    <rect x="-4.2" y="-32" width="8.4" height="4" rx="1.2" fill={brass} />
    {#if isSluice}
      <path
        d="M0-32-8-38V-45H8V-38Z"
        fill="none"
        stroke="#e3b45f"
        stroke-width="3"
        stroke-linejoin="round"
      />
      <rect x="-9.5" y="-48" width="19" height="6" rx="3" fill={brass} />
    {:else}
      <circle cy="-39.5" r="8.5" fill="url(#{id}-ball)" />
    {/if}
  </g>
  <circle r="5.5" fill="url(#{id}-ball)" />
  <path d="M-3 1.5 3-1.5" stroke-width="1.2" />
</g>

<style>
  .sprung {
    transition: rotate 260ms var(--spring);
  }
</style>
