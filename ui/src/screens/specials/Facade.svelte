<!-- @component The house at night. A window is lit for each door that the pair have been through. -->
<script lang="ts">
  import type { DoorState } from "./doors";

  let { states }: { states: DoorState[] } = $props();

  /** From the front door up to the attic. */
  const WINDOWS = [
    "M149 132v-24a11 11 0 0 1 22 0v24z",
    "M110 96h24v22h-24zM186 96h24v22h-24z",
    "M110 60h24v22h-24zM148 60h24v22h-24zM186 60h24v22h-24z",
    "M160 26a9 9 0 1 0 .1 0z",
  ];
  const STARS = "M24 22h.1M58 46h.1M84 16h.1M232 30h.1M258 62h.1M40 70h.1M296 84h.1M212 10h.1";
</script>

<svg viewBox="0 0 320 140" aria-hidden="true">
  <rect width="320" height="140" fill="#131a2c" />
  <path d={STARS} stroke="#f8f0de" stroke-width="2" stroke-linecap="round" />
  <path d="M62 14a13 13 0 1 0 12 20 11 11 0 0 1-12-20z" fill="#f3e3b4" />
  <path d="M0 124q50-22 110-6t210-8v30H0z" fill="#0e1420" />
  <path
    d="M44 132c-22-8-14-44 2-58 16 14 24 50 2 58zM272 132c-18-6-12-34 2-46 14 12 20 40 2 46z"
    fill="#16281f"
  />
  <path d="M196 14h14v30h-14zM98 50h124v82H98z" fill="#4a2c20" />
  <path d="M88 52l72-46 72 46z" fill="#2a1a16" stroke="#8c5a34" stroke-linejoin="round" />
  <path d="M98 89h124" stroke="#2a1a16" stroke-width="3" />
  {#each WINDOWS as d, at (at)}
    <path {d} class={states[at]} stroke="#1c110c" stroke-width="2" />
  {/each}
  <path
    d="M122 96v22M110 107h24M198 96v22M186 107h24M122 60v22M110 71h24M160 60v22M148 71h24M198 60v22M186 71h24M160 26v18M151 35h18"
    stroke="#1c110c"
    stroke-width="1.5"
  />
  <path d="M0 132h320v8H0z" fill="#0b0e14" />
  <path d="M146 132h28l8 8h-44z" fill="#6b5238" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
  .locked,
  .behind {
    fill: #1b2238;
  }
  .open {
    fill: #b87a34;
  }
  .won {
    fill: #ffd981;
    filter: drop-shadow(0 0 5px #ffc65a);
  }
</style>
