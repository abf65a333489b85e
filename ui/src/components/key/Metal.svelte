<!-- @component A key's shape cast in metal, or only its outline. It goes inside an `<svg>`. -->
<script lang="ts">
  import type { Grade } from "../../backend/generated/protocol";
  import { METALS } from "./metals";
  import type { KeyShape } from "./shape";

  let { shape, grade }: { shape: KeyShape; grade: Grade | null } = $props();
  const id = $props.id();

  const metal = $derived(grade && METALS[grade]);
</script>

{#snippet silhouette(paint: string, grow: number)}
  <g fill="none" stroke={paint} stroke-linecap="round" stroke-linejoin="round">
    <path d={shape.ornament} stroke-width={3.5 + grow} />
    <path d={shape.bow} stroke-width={7.5 + grow} />
    <path d={shape.bit} fill={paint} stroke-width={1 + grow} />
    <path d="M40 69V172" stroke-width={8.5 + grow} />
    <path d={shape.collars} stroke-width={5 + grow} />
  </g>
{/snippet}

{#if metal}
  <linearGradient {id} gradientUnits="userSpaceOnUse" x1="6" y1="10" x2="96" y2="150">
    <stop offset="0" stop-color={metal.light} />
    <stop offset="0.22" stop-color={metal.body} />
    <stop offset="0.42" stop-color={metal.dark} />
    <stop offset="0.6" stop-color={metal.body} />
    <stop offset="0.7" stop-color={metal.light} />
    <stop offset="0.85" stop-color={metal.body} />
    <stop offset="1" stop-color={metal.dark} />
  </linearGradient>
  {@render silhouette(metal.edge, 2.5)}
  {@render silhouette(`url(#${id})`, 0)}
  <path
    d="{shape.bow}{shape.collars}M39 94V171"
    transform="translate(-1 -1)"
    fill="none"
    stroke={metal.light}
    stroke-width="1.3"
    stroke-linecap="round"
    stroke-linejoin="round"
    opacity="0.7"
  />
{:else}
  {@render silhouette("var(--muted)", 3.5)}
  {@render silhouette("var(--bg)", 0)}
{/if}
