<!-- @component A brass dial between two ends. A shutter hides the mark, and a needle points at a guess. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Ends from "../Ends.svelte";
  import { BANDS, degrees, wedge } from "./geometry";

  interface Props {
    ends?: string[];
    /** With a mark, the shutter swings open on it. */
    mark?: number;
    needle?: number | null;
    /** Lies over the dial, to make it a control. */
    children?: Snippet;
  }

  let { ends, mark, needle = null, children }: Props = $props();

  const id = $props.id();
  const FACE = "M-92 0a92 92 0 0 1 184 0z";
  const STAR = "M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9z";
  const hub = $derived(needle ?? mark);
</script>

<div>
  <div class="body">
    <svg viewBox="-108 -108 216 128" aria-hidden="true">
      <linearGradient id="{id}-brass" x2="0.3" y2="1">
        <stop stop-color="#f8dfa0" />
        <stop offset="0.55" stop-color="#d9a650" />
        <stop offset="1" stop-color="#a8742c" />
      </linearGradient>
      <clipPath id="{id}-face"><path d={FACE} /></clipPath>
      <pattern id="{id}-dots" width="4" height="4" patternUnits="userSpaceOnUse">
        <path d="M0 0h4v4H0z" fill="#f1d9a6" />
        <circle cx="2" cy="2" r="0.7" fill="#b9772e" />
      </pattern>
      <path
        d="M-106 0a106 106 0 0 1 212 0v6a6 6 0 0 1-6 6h-200a6 6 0 0 1-6-6z"
        fill="url(#{id}-brass)"
      />
      {#each { length: 21 }, tick}
        <path class="tick" d="M0-95v-{tick % 5 ? 4 : 8}" transform="rotate({degrees(5 * tick)})" />
      {/each}
      <g clip-path="url(#{id}-face)">
        <path d={FACE} fill="var(--paper)" />
        {#if mark !== undefined}
          <g class="bands">
            <path d={wedge(mark, BANDS[2], 92)} fill="url(#{id}-dots)" />
            <path d={wedge(mark, BANDS[1], 92)} fill="#e39a48" />
            <path d={wedge(mark, BANDS[0], 92)} fill="#9c2f26" />
          </g>
          <path d={STAR} fill="#fff3d6" transform="rotate({degrees(mark)}) translate(0 -80)" />
        {/if}
        <g class={["shutter", { open: mark !== undefined }]}>
          <path d={FACE} fill="var(--primary)" />
          {#each { length: 6 }, ray}
            <path d={wedge((ray + 0.5) * (100 / 6), 3.7, 92)} fill="#0002" />
            <path d={STAR} transform="rotate({30 * ray - 75}) translate(0 -64) scale(0.5)" />
          {/each}
          <path class="stitch" d="M-82 0a82 82 0 0 1 164 0" />
        </g>
        <path class="shade" d={FACE} />
      </g>
      {#if needle !== null}
        <path class="needle" d="M-4.5 0L-1-72h2L4.5 0z" style:rotate="{degrees(needle)}deg" />
      {/if}
      <circle r="17" fill="url(#{id}-brass)" stroke="#6d4a1a" />
      <circle r="13.5" fill="var(--ink)" />
      <text y="4.6">{hub ?? "?"}</text>
    </svg>
    {@render children?.()}
  </div>
  {#if ends}<Ends {ends} />{/if}
</div>

<style>
  .body {
    position: relative;
    width: min(100%, var(--dial-width, 100%));
    margin-inline: auto;
    border-radius: var(--radius);
  }
  svg {
    display: block;
    width: 100%;
    filter: drop-shadow(0 4px 6px #0007);
  }
  .tick {
    stroke: #5b3d14;
    stroke-linecap: round;
    stroke-width: 1.2;
  }
  .bands {
    stroke: #5b3d14;
    stroke-width: 0.5;
  }
  .shutter {
    fill: color-mix(in srgb, var(--accent) 70%, var(--on-primary));
  }
  .open {
    rotate: 180deg;
    animation: swing 1100ms var(--delay, 350ms) cubic-bezier(0.6, -0.12, 0.3, 1) backwards;
  }
  .stitch {
    fill: none;
    stroke: color-mix(in srgb, var(--accent) 70%, var(--on-primary));
    stroke-dasharray: 0.1 4.5;
    stroke-linecap: round;
    stroke-width: 1.6;
  }
  .shade {
    fill: none;
    stroke: #0005;
    stroke-width: 3;
  }
  .needle {
    fill: var(--ink);
    stroke: #fff8e8;
    stroke-linejoin: round;
    stroke-width: 3;
    paint-order: stroke;
    transition: rotate 90ms;
  }
  text {
    fill: var(--paper);
    font: 700 13px var(--font-body);
    text-anchor: middle;
  }
  @keyframes swing {
    from {
      rotate: 0deg;
    }
  }
</style>
