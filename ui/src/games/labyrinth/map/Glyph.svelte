<!-- @component What a tile's symbol looks like in ink, 24 units square about the origin. -->
<script lang="ts">
  import type { Panel, Scenery } from "../../../backend/generated/labyrinth";
  import Goose from "../Goose.svelte";
  import { pictureOnMap } from "../landmarks";
  import Lantern from "../Lantern.svelte";
  import { AT_REST, depthOf, isBasin, isDoor, isOpen } from "../works";
  import Basin from "./Basin.svelte";
  import Door from "./Door.svelte";
  import { arrowOf } from "./drawing";

  interface Props {
    tile: string;
    landmarks?: Record<string, string>;
    scenery?: Scenery;
    lit?: boolean;
    /** How the doors and the water stand. */
    panel?: Panel;
    /** The passage through a door runs up the page. */
    isUpright?: boolean;
  }

  let { tile, landmarks = {}, scenery, lit = true, panel = AT_REST, isUpright }: Props = $props();
  const Picture = $derived(pictureOnMap(tile, landmarks));
</script>

<g
  fill="none"
  stroke="currentColor"
  stroke-width="1.5"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  {#if tile === "L"}
    {#if lit}<circle r="11" fill="#f7c548" stroke="none" opacity="0.45" />{/if}
    <Lantern {lit} />
  {:else if tile === "X"}
    <circle class="red" r="8.5" stroke-dasharray="2.2 3.140" />
    <path class="red" d="M-4-4 4 4M4-4-4 4" stroke-width="2.6" />
  {:else if tile === "E"}
    <path d="M-7.5 9V-2a7.5 7.5 0 0 1 15 0V9Z" fill="#2f6b45" />
    <path d="M-2.5 5.5V-1a2.5 2.5 0 0 1 5 0V5.5Z" fill="#fbf4e2" stroke="none" />
  {:else if tile === "S"}
    <circle class="red" r="7.5" fill="#fbf4e2" />
    <circle class="spot" r="4" />
  {:else if tile === "%" && scenery === "hedge"}
    <path d="M-10 5 0-2-1-9 2-9 4-4 9-8 11-5 5 0 10 2 9 5 2 3-7 10Z" fill="#8a5a32" />
  {:else if tile === "%"}
    <path d="M-10 9-9 1-3-1 1 3 0 9ZM1 9 2 2 8 0 11 4 10 9ZM-5-2-4-8 3-9 6-4 2 1Z" fill="#a08b6c" />
  {:else if isDoor(tile)}
    <Door {tile} isOpen={isOpen(tile, panel)} {isUpright} />
  {:else if isBasin(tile)}
    <Basin {tile} depth={depthOf(tile, panel)} />
  {:else if tile === "@"}
    <g transform="scale(0.88)"><Goose /></g>
  {:else if tile === "&"}
    <path class="red" d="M-7 6H2a5.5 5.5 0 0 0 0-11H-7M-3.5-8.5-7-5-3.5-1.5" stroke-width="2" />
  {:else if arrowOf(tile) >= 0}
    <g transform="rotate({arrowOf(tile) * 90})">
      <path d="M-11.5 5H-8M8 5H11.5" stroke-width="3" />
      <path d="M0-9 6.5 0H2.4V8H-2.4V0H-6.5Z" fill="currentColor" stroke-width="1" />
    </g>
  {:else if Picture}
    <Picture x={-9.5} y={-9.5} size={19} color="#1d4670" strokeWidth={2.1} />
  {:else if tile in landmarks}
    <circle r="8.5" stroke="#1d4670" />
    <text y="4.5">{tile}</text>
  {/if}
</g>

<style>
  .red {
    stroke: var(--red-ink);
  }
  .spot {
    fill: var(--red-ink);
    stroke: none;
  }
  text {
    fill: #1d4670;
    stroke: none;
    font: 700 13px var(--font-body);
    text-anchor: middle;
  }
</style>
