<!-- @component A game's cover picture, over a wash of its theme for a game that has none. -->
<script lang="ts">
  import type { Media } from "../backend/generated/protocol";
  import { coverUrl } from "../games/registry";

  type Props = { engine: string; game: string; photo?: Media; ratio?: number };
  let { engine, game, photo, ratio = 1.6 }: Props = $props();
  const src = $derived(coverUrl(engine, game));
</script>

<span style:aspect-ratio={ratio}>
  {#if photo}
    {#await import("./media/Photo.svelte") then { default: Photo }}<Photo {photo} fills />{/await}
  {:else if src}
    <img {src} alt="" draggable="false" />
  {/if}
</span>

<style>
  span {
    position: relative;
    display: block;
    width: 100%;
    max-height: var(--cover-height, none);
    overflow: hidden;
    background: radial-gradient(circle at 50% 30%, var(--primary), var(--bg));
  }
  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
</style>
