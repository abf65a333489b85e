<!-- @component A maze in ink and wash, for use inside an SVG. Children are drawn between the floor and the symbols. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Panel, Point, Scenery } from "../../../backend/generated/labyrinth";
  import { polyline, towards } from "../geometry";
  import { isBasin, pointOf } from "../works";
  import { centreOf, floorOf, frameOf, isFloor, isSame, linesOf, tileAt } from "./drawing";
  import Glyph from "./Glyph.svelte";

  interface Props {
    map: string[];
    landmarks: Record<string, string>;
    scenery: Scenery;
    /** The lanterns to draw alight. Without it, they all are. */
    lit?: Point[];
    /** How the doors, the water and the goose stand. */
    panel?: Panel;
    children?: Snippet;
  }

  let { map, landmarks, scenery, lit, panel, children }: Props = $props();
  const id = $props.id();

  const WASHES: Record<Scenery, { wash: string; hatching: string }> = {
    stone: { wash: "#c4ad86", hatching: "M0 12 12 0M-3 3 3-3M9 15 15 9M0 6 6 0M6 12 12 6" },
    hedge: { wash: "#9db27c", hatching: "M1 4a2 2 0 0 1 4 0M7 10a2 2 0 0 1 4 0" },
    water: { wash: "#8fb0ae", hatching: "M0 3q3-3 6 0t6 0M0 9q3-3 6 0t6 0" },
    glass: { wash: "#b0a5c9", hatching: "M1 7 7 1M5 8 8 5" },
  };

  // A new state brings a new array with the same rows, which is no reason to draw again.
  const text = $derived(map.join("\n"));
  const rows = $derived(text.split("\n"));
  const frame = $derived(frameOf(rows));
  const lines = $derived(linesOf(rows));
  const marked = $derived(floorOf(rows).filter((at) => !".@&".includes(tileAt(rows, at))));
  const isInBasin = (at: Point) => isBasin(tileAt(rows, at));
  const beatTiles = $derived(panel?.goose?.beat.map(pointOf) ?? []);
  const beat = $derived(beatTiles.map(centreOf));
</script>

<pattern id="{id}-hatching" width="12" height="12" patternUnits="userSpaceOnUse">
  <path
    d={WASHES[scenery].hatching}
    fill="none"
    stroke="#261d14"
    stroke-width="0.6"
    opacity="0.4"
  />
</pattern>
<g stroke-linecap="round">
  <rect {...frame} rx="5" fill={WASHES[scenery].wash} />
  <rect {...frame} rx="5" fill="url(#{id}-hatching)" />
  <path d={lines.floor} fill="#fbf4e2" />
  <path d={lines.joints} stroke="#8a7554" stroke-width="0.7" stroke-dasharray="0.6 2.6" />
  <path
    d={lines.walls}
    stroke="#261d14"
    stroke-width="3"
    opacity="0.14"
    transform="translate(0.9 1.1)"
  />
  <path d={lines.walls} stroke="#261d14" stroke-width="1.6" />
</g>
{#if beat.length > 0}
  <g fill="none" stroke="#d9741a" stroke-linecap="round" stroke-linejoin="round">
    <path d={polyline(beat)} stroke-width="19" opacity="0.3" />
    <path d={polyline(beat)} stroke="#8c3d08" stroke-width="2.4" stroke-dasharray="0.1 4.7" />
  </g>
{/if}
{@render symbols(marked.filter(isInBasin))}
<!-- The beat goes on over the water, clear of each basin's number. -->
{#each beatTiles.filter(isInBasin) as at (`${at.x},${at.y}`)}
  <circle
    cx={centreOf(at).x}
    cy={centreOf(at).y}
    r="9"
    fill="none"
    stroke="#ffb266"
    stroke-width="2.4"
    stroke-linecap="round"
    stroke-dasharray="0.1 4.6"
  />
{/each}
{@render children?.()}
{@render symbols(marked.filter((at) => !isInBasin(at)))}

{#snippet symbols(tiles: Point[])}
  {#each tiles as at (`${at.x},${at.y}`)}
    <g transform="translate({centreOf(at).x} {centreOf(at).y})">
      <Glyph
        tile={tileAt(rows, at)}
        {landmarks}
        {scenery}
        {panel}
        isUpright={isFloor(rows, towards(at, 0)) && isFloor(rows, towards(at, 2))}
        lit={lit?.some((other) => isSame(other, at))}
      />
    </g>
  {/each}
{/snippet}
