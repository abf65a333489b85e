<!-- @component The lamp's flicker, with ripples or drifting motes. They lie over the SVG, so that it is not redrawn. -->
<script lang="ts">
  import type { Scenery } from "../../../backend/generated/labyrinth";
  import { scatter } from "../geometry";

  let { scenery }: { scenery: Scenery } = $props();
</script>

<div class="flicker"></div>
{#if scenery === "water"}
  {#each { length: 3 }, ring (ring)}<div
      class="ripple"
      style:animation-delay="{ring * -1.6}s"
    ></div>{/each}
{:else}
  {#each { length: 7 }, mote (mote)}
    <div
      class="mote"
      style:left="{12 + scatter(mote, 1) * 76}%"
      style:top="{12 + scatter(mote, 2) * 76}%"
      style:animation-delay="{mote * -1.1}s"
    ></div>
  {/each}
{/if}

<style>
  div {
    position: absolute;
    border-radius: 50%;
  }
  .flicker {
    inset: 0;
    background: radial-gradient(closest-side, #ffc66a30, #ffc66a00);
    animation: flicker 2.6s ease-in-out infinite;
  }
  .ripple {
    inset: 22%;
    border: 2px solid #d8fbff;
    opacity: 0;
    animation: ripple 4.8s ease-out infinite;
  }
  .mote {
    width: 4px;
    height: 4px;
    background: #fff3b8;
    box-shadow: 0 0 6px 2px #ffd262;
    opacity: 0;
    animation: drift 7.7s ease-in-out infinite;
  }
  @keyframes flicker {
    20%,
    70% {
      opacity: 0.45;
    }
    45% {
      opacity: 0.9;
    }
  }
  @keyframes ripple {
    from {
      scale: 0.3;
    }
    20% {
      opacity: 0.35;
    }
  }
  @keyframes drift {
    50% {
      opacity: 0.8;
    }
    to {
      translate: 14px -26px;
    }
  }
</style>
