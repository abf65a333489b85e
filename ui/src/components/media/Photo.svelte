<!-- @component A photo, or a square of one. Its description stands in until it has arrived. -->
<script lang="ts">
  import type { Media } from "../../backend/generated/protocol";
  import { addressOf } from "./addresses.svelte";

  interface Props {
    photo: Media;
    /** In the photo's pixels. */
    square?: { x: number; y: number; side: number; isMirrored: boolean };
    /** Fills whatever holds it, as a background with nothing to say. */
    fills?: boolean;
  }

  let { photo, square, fills = false }: Props = $props();

  const address = addressOf(() => photo);
  const share = (pixels: number) => (square ? `${(100 * pixels) / square.side}%` : undefined);
</script>

<span class={{ fills }} style:--ratio={square ? 1 : photo.width / photo.height || 1}>
  {#if address.current}
    <span class={["cut", { mirrored: square?.isMirrored }]}>
      <img
        src={address.current}
        alt={fills ? "" : photo.description}
        draggable="false"
        data-testid="photo"
        style:width={share(photo.width)}
        style:height={share(photo.height)}
        style:left={share(-(square?.x ?? 0))}
        style:top={share(-(square?.y ?? 0))}
      />
    </span>
  {:else if !fills}
    <span class="coming">{photo.description}</span>
  {/if}
</span>

<style>
  span {
    position: relative;
    display: block;
    width: min(100%, var(--photo-height, 60vh) * var(--ratio));
    aspect-ratio: var(--ratio);
    margin-inline: auto;
    overflow: hidden;
  }
  .fills,
  .cut,
  .coming,
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  img {
    object-fit: cover;
  }
  .mirrored {
    scale: -1 1;
  }
  .coming {
    display: grid;
    place-items: center;
    padding: var(--space-2);
    background: var(--paper-shade);
    color: var(--ink-muted);
    font: italic var(--text-small) / 1.25 var(--font-body);
    text-align: center;
  }
</style>
