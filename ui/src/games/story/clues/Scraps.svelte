<!-- @component Pieces of photos, each under its number or letter. -->
<script lang="ts">
  import type { Scrap } from "../../../backend/generated/story";
  import Photo from "../../../components/media/Photo.svelte";
  import Zoomable from "../../../components/media/Zoomable.svelte";

  let { scraps, title }: { scraps: Scrap[]; title: string } = $props();
</script>

<ul class={["plain", { few: scraps.length <= 4 }]}>
  {#each scraps as { label, photo, ...square } (label)}
    <li data-testid="scrap-{label}">
      <Zoomable title="{title}: {label}"><Photo {photo} {square} /></Zoomable>
      <b aria-hidden="true">{label}</b>
    </li>
  {/each}
</ul>

<style>
  ul {
    --across: 3;
    --zoom-mark: none;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
  }
  .few {
    --across: 2;
    gap: var(--space-3);
    padding-block: var(--space-2);
  }
  li {
    position: relative;
    width: calc(100% / var(--across) - var(--space-2));
  }
  .few li > :global(.picture) {
    filter: drop-shadow(0 2px 2px #0007);
    rotate: -2deg;
  }
  .few li:nth-child(even) > :global(.picture) {
    rotate: 2.5deg;
  }
  /* A torn edge. */
  .few li > :global(.picture > span) {
    /* prettier-ignore */
    clip-path: polygon(2% 1%, 21% 3%, 37% 0, 58% 2%, 79% 0, 99% 3%, 97% 24%, 100% 43%, 98% 68%, 100% 98%, 77% 97%, 59% 100%, 41% 97%, 18% 100%, 0 98%, 3% 74%, 0 52%, 2% 29%);
  }
  b {
    position: absolute;
    top: -2px;
    left: -2px;
    display: grid;
    place-items: center;
    min-width: 1.7em;
    min-height: 1.7em;
    border: 2px solid var(--paper);
    border-radius: 50%;
    background: var(--ink);
    color: var(--paper);
    font: 700 1rem / 1 var(--font-body);
    pointer-events: none;
  }
</style>
