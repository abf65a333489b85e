<!-- @component A door in ink, 24 units square about the origin. Shut, its plate is solid and its leaves meet. -->
<script lang="ts">
  import { TILES_OF } from "../works";

  interface Props {
    tile: string;
    isOpen: boolean;
    /** The passage through it runs up the page. */
    isUpright?: boolean;
  }

  let { tile, isOpen, isUpright = true }: Props = $props();
  const isRound = $derived(TILES_OF.ab.includes(tile));
</script>

<g class={["door", { open: isOpen, round: isRound }]} data-door={tile} data-open={isOpen}>
  {#each isUpright ? [0, 180] : [90, 270] as angle (angle)}
    <g transform="rotate({angle}) translate(-12 0)">
      <rect class="leaf" y="-3.2" width="12" height="6.4" />
    </g>
  {/each}
  {#if isRound}
    <circle class="plate" r="7.6" />
  {:else}
    <path class="plate" d="M0-9.8 9.8 0 0 9.8-9.8 0Z" />
  {/if}
  <text y="4">{tile}</text>
</g>

<style>
  .door {
    color: #173f6b;
  }
  .round {
    color: #6e3608;
  }
  .leaf,
  .plate,
  text {
    fill: currentColor;
    stroke: none;
    transition:
      scale var(--slow) var(--ease),
      fill var(--slow);
  }
  .plate {
    stroke: currentColor;
    stroke-width: 0.7;
  }
  text {
    fill: #fff;
    font: 700 11.5px var(--font-body);
    text-anchor: middle;
  }
  .open .leaf {
    scale: 0.16 1;
  }
  .open .plate {
    scale: 0.85;
    fill: #fbf4e2;
    stroke-dasharray: 0.6 1.8;
  }
  .open text {
    scale: 0.85;
    fill: currentColor;
  }
</style>
