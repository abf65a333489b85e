<!-- @component A keypad symbol above its name. -->
<script lang="ts">
  import { readCaption } from "./symbols";

  let { caption, size }: { caption: string; size: number } = $props();
  const { picture, name, Drawing } = $derived(readCaption(caption));
</script>

<span class="glyph">
  {#if Drawing}
    <Drawing {size} fill="currentColor" fill-opacity="0.16" aria-hidden="true" />
  {:else if picture}
    <span class="picture" style:font-size="{size}px">{picture}</span>
  {/if}
  <span>{name}</span>
</span>

<style>
  .glyph {
    display: grid;
    justify-items: center;
    gap: 3px;
    font-size: 0.8125em;
    line-height: 1.05;
    text-align: center;
  }
  .picture {
    font-variant-emoji: text;
  }
</style>
