<!-- @component A candle left burning on the table, or just gone out. -->
<script lang="ts">
  import Rays from "../../components/key/Rays.svelte";

  let { out = false }: { out?: boolean } = $props();
</script>

<svg class={{ out }} viewBox="-60 -44 120 124" aria-hidden="true">
  {#if !out}<g transform="scale(0.5)"><Rays /></g>{/if}
  <path d="M-10 22q10-4 20 0v46h-20z" fill="#f3ead6" stroke="#0003" />
  <path d="M4 21q3 0 6 1v46h-6z" fill="#d6c6a2" />
  <path d="M-10 22v12a2.5 2.5 0 0 0 5 0v-5a2 2 0 0 1 4 0v-8z" fill="#fffaf0" />
  <path d="M0 21v-9" stroke="#3d2707" stroke-width="1.6" />
  {#if out}<path class="smoke" d="M0 8c-9-9 9-14 2-24s8-13 3-24" pathLength="1" /><circle
      cy="12"
      r="1.6"
      fill="#f0662e"
    />{:else}
    <path d="M1-20C3-10 10-3 9 6A9 9 0 0 1-9 5C-9-4-1-9 1-20z" fill="#f7b941" />
    <path d="M0-4C2 1 5 4 4 9A4 4 0 0 1-4 9C-4 4-1 2 0-4z" fill="#fff6d8" />{/if}
  <path d="M-14 64h28v6h18q-3 9-32 9t-32-9h18z" fill="#d6a44a" />
  <path d="M-32 70h64" stroke="#fff0b8" stroke-linecap="round" stroke-width="1.5" />
</svg>

<style>
  svg {
    width: clamp(80px, 16vh, 130px);
    margin: var(--space-4) auto 0;
    overflow: visible;
  }
  .out {
    width: clamp(64px, 12vh, 100px);
    margin-top: 0;
  }
  .smoke {
    fill: none;
    stroke: var(--muted);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-dasharray: 1;
    animation: curl 1.6s ease-out;
  }
  @keyframes curl {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
