<!-- @component One person from the waist up, as SVG shapes around the middle of their head. -->
<script lang="ts">
  import type { Outcome } from "../../../backend/generated/till";
  import type { Look } from "./cast";
  import { PARTS, type Part } from "./parts";

  let { look, mood = "waiting" }: { look: Look; mood?: Outcome | "waiting" } = $props();

  const MOUTHS = {
    waiting: "M-5 14q5 4 10 0",
    fewest: "M-7 13q7 12 14 0z",
    exact: "M-5 15q5 1.5 10-1",
    lost: "M-6 18q6-6 12 0",
  };
  const paint = (colour: string) =>
    colour === "hair" || colour === "coat" ? look[colour] : colour;
</script>

{#snippet drawn(parts: Part[])}
  {#each parts.flatMap((part) => [...PARTS[part]]) as [d, colour, width], index (index)}
    <path
      {d}
      fill={width ? "none" : paint(colour)}
      stroke={width ? paint(colour) : "none"}
      stroke-width={width}
    />
  {/each}
{/snippet}

<g stroke-linecap="round" stroke-linejoin="round">
  {@render drawn(look.behind)}
  <path d="M-38 130V62q0-28 28-31h20q28 3 28 31v68z" fill={look.coat} />
  <path d="M-25 62v68M25 62v68" stroke="#0002" stroke-width="2" />
  <path d="M-8 18h16v14q-8 9-16 0z" fill={look.skin} />
  <path d="M-8 18h16v9q-8 5-16 0z" fill="#0002" />
  <g fill={look.skin}>
    <circle cx="-23" cy="3" r="5" />
    <circle cx="23" cy="3" r="5" />
    <ellipse rx="23" ry="24.5" />
  </g>
  <path d="M-14 9h1M14 9h-1" stroke="#ff5a4a38" stroke-width="9" />
  <path class="eyes" d="M-9-2v2M9-2v2" stroke="#21171c" stroke-width="4.4" />
  <path d="M-2.5 6q2.5 3 5 0" fill="none" stroke="#0004" stroke-width="1.8" />
  {#if mood === "lost"}<path d="M-14-6l8-3M14-6l-8-3" stroke="#21171c" stroke-width="1.6" />{/if}
  {@render drawn(look.wears)}
  <path
    d={MOUTHS[mood]}
    fill={mood === "fewest" ? "#fff" : "none"}
    stroke="#5a1c1c"
    stroke-width="2"
  />
</g>

<style>
  .eyes {
    animation: blink 180ms 3s;
  }
  @keyframes blink {
    50% {
      transform: scaleY(0.1);
    }
  }
</style>
