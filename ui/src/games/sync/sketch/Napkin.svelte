<!-- @component A paper napkin with a sketch on it, or a description in handwriting. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Clue } from "../../../backend/generated/sync";
  import { t } from "../../../words";
  import { describeStroke } from "./shapes";
  import { countPoints, EDGE, HEM, pathOf, pointsOf } from "./strokes";

  interface Props {
    clue: Clue;
    /** The strokes appear one after another, as they were drawn. */
    replays?: boolean;
    /** More ink, in the sketch's own coordinates. */
    children?: Snippet;
  }

  let { clue, replays = false, children }: Props = $props();

  const REPLAY_MS = 1400;
  const strokes = $derived(typeof clue === "string" ? [] : clue);
  const timeUntil = (stroke: number) =>
    (REPLAY_MS * countPoints(strokes.slice(0, stroke))) / countPoints(strokes);
</script>

<div class="napkin" data-testid="napkin">
  <svg viewBox="{-HEM} {-HEM} {EDGE + 2 * HEM} {EDGE + 2 * HEM}" aria-hidden="true">
    <rect class="under" x="-3.5" y="-3.5" width="106" height="106" rx="1" />
    <rect class="paper" x="-3.5" y="-3.5" width="106" height="106" pathLength="128" />
    <path class="fold" d="M49.5-3.5h53v53h-53zM-3.5 49.5h53v53h-53z" />
    <rect class="emboss" x="0" y="0" width="99" height="99" pathLength="160" />
    <rect class="emboss" x="2.5" y="2.5" width="94" height="94" pathLength="152" />
    <path class="ring" d="M76 91a13 13 0 1 1 17 6M79 96a13 13 0 0 0 7 2.5" />
    <g class={["ink", { replays }]}>
      {#each strokes as stroke, at (at)}
        <path
          d={pathOf(pointsOf(stroke))}
          pathLength="1"
          data-testid="stroke"
          style:--from="{timeUntil(at)}ms"
          style:--to="{timeUntil(at + 1)}ms"
        />
      {/each}
      {@render children?.()}
    </g>
  </svg>
  {#if typeof clue === "string"}
    <p class={{ long: clue.length > 50 }}>{clue}</p>
  {:else if replays}
    <ol class="visually-hidden" aria-label={t("ui-sync-strokes", { count: strokes.length })}>
      {#each strokes as stroke, at (at)}<li>{describeStroke(stroke)}</li>{/each}
    </ol>
  {/if}
</div>

<style>
  .napkin {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    width: 100%;
    color: #1c2c66;
    container-type: inline-size;
  }
  svg,
  p {
    grid-area: 1 / 1;
    align-self: center;
  }
  svg {
    width: 100%;
    overflow: visible;
  }
  .under {
    fill: #d8cdb6;
    transform: rotate(2.2deg);
    transform-origin: 49.5px 49.5px;
  }
  /* Dots along the outline scallop its edge. */
  .paper {
    fill: #fbf6ea;
    stroke: #fbf6ea;
    stroke-dasharray: 0 1;
    stroke-linecap: round;
    stroke-width: 3.2;
  }
  .fold {
    fill: #6b55200a;
  }
  .emboss {
    fill: none;
    stroke: #e0d5bc;
    stroke-dasharray: 0 1;
    stroke-linecap: round;
    stroke-width: 0.9;
  }
  .ring {
    fill: none;
    stroke: #a8703018;
    stroke-linecap: round;
    stroke-width: 1.8;
  }
  .ink {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: var(--nib, 1.7);
  }
  .replays path {
    stroke-dasharray: 1 2;
    animation: draw calc(var(--to) - var(--from)) calc(var(--delay, 300ms) + var(--from)) linear
      backwards;
  }
  p {
    position: relative;
    margin: 7%;
    background: #fbf6ea;
    box-shadow: 0 0 8px 4px #fbf6ea;
    font: 700 max(1.15rem, 12cqw) / 1 var(--font-hand);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .long {
    font-size: max(1rem, 9cqw);
  }
  @keyframes draw {
    from {
      visibility: hidden;
      stroke-dashoffset: 1;
    }
  }
</style>
