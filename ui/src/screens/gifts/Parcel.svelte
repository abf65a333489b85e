<!-- @component A wrapped box, with a key on its ribbon. -->
<script lang="ts">
  let { opening = false }: { opening?: boolean } = $props();
</script>

<svg class={{ opening }} viewBox="0 0 160 150" aria-hidden="true">
  <ellipse cx="80" cy="141" rx="62" ry="6" fill="#0006" />
  <rect x="28" y="68" width="104" height="72" rx="4" fill="#8c2f3f" />
  <path d="M28 68h104v12H28z" fill="#0003" />
  <g fill="#f3ead6" opacity="0.35">
    {#each [0, 1, 2] as row (row)}
      {#each [40, 58, 102, 120] as x, column (x)}
        <circle cx={x} cy={91 + row * 17 + (column % 2) * 8} r="2.2" />
      {/each}
    {/each}
  </g>
  <path d="M71 68h18v72H71z" fill="#e3b45f" />
  <path d="M71 68h18v12H71z" fill="#0003" />
  <g class="lid">
    <rect x="21" y="50" width="118" height="23" rx="4" fill="#a83a4d" />
    <path d="M70 50h20v23H70z" fill="#edc679" />
    <g fill="#e3b45f" stroke="#a8742a" stroke-width="1.5" stroke-linejoin="round">
      <path
        d="M80 48C66 14 34 18 42 38c4 9 22 12 38 10ZM80 48c14-34 46-30 38-10-4 9-22 12-38 10Z"
      />
      <path d="M76 45C66 28 52 27 54 36M84 45c10-17 24-18 22-9" fill="none" />
      <rect x="72" y="39" width="16" height="14" rx="5" fill="#edc679" />
    </g>
    <g fill="none" stroke="#f3ead6" stroke-linecap="round">
      <path d="M86 52q14 8 20 26" stroke-width="1.2" />
      <circle cx="108" cy="84" r="6" stroke-width="3" />
      <path d="m110 90 7 21m-3-8 6-2m-4 8 6-2" stroke-width="3" />
    </g>
  </g>
</svg>

<style>
  svg {
    display: block;
    width: clamp(110px, 20vh, 170px);
    margin-inline: auto;
    overflow: visible;
  }
  .lid {
    transform-origin: 50% 40%;
    transition:
      transform 600ms var(--spring),
      opacity 600ms ease-in;
  }
  .opening .lid {
    opacity: 0;
    transform: translate(14px, -38px) rotate(16deg);
  }
</style>
