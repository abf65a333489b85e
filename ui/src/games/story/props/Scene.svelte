<!-- @component A drawing with places to tap in it, and things to move about. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { ControlView, Drawing } from "../../../backend/generated/story";
  import { feedback } from "../../../kit/feedback";
  import type { Point } from "./geometry";
  import Token from "./Token.svelte";
  import { getWork } from "./work.svelte";

  interface Props {
    viewBox: Drawing["viewBox"];
    controls: ControlView[];
    children: Snippet;
  }

  let { viewBox, controls, children }: Props = $props();

  const work = getWork();
  const [left, top, width, height] = $derived(viewBox);
  /** In hundredths of the scene. */
  const within = ([x, y]: Point): Point => [((x - left) / width) * 100, ((y - top) / height) * 100];
  const placeOf = ({ places, values, value }: ControlView) =>
    String(places[values.indexOf(value ?? "")]);
  let scene = $state<HTMLElement>();
  /** The thing that has been picked up. */
  let lifted = $state("");
</script>

<div
  class={["scene", { lifted: controls.some(({ id }) => id === lifted) }]}
  style:--ratio={width / height}
  bind:this={scene}
>
  {@render children()}
  {#each controls as control, at (control.id)}
    {#if control.type === "drag"}
      <Token
        {control}
        {scene}
        places={control.places.map(within)}
        under={controls
          .slice(0, at)
          .filter((it) => it.type === "drag" && placeOf(it) === placeOf(control)).length}
        isLifted={lifted === control.id}
        onlift={(isLifted) => (lifted = isLifted ? control.id : "")}
      />
    {:else}
      {const [x, y] = $derived(within(control.places[0] ?? [0, 0]))}
      <button
        type="button"
        class="spot"
        style:--x="{x}%"
        style:--y="{y}%"
        aria-label={control.label}
        data-testid="control-{control.id}"
        onclick={() => (feedback("tap"), work(control.id))}
      ></button>
    {/if}
  {/each}
</div>

<style>
  .scene {
    position: relative;
    max-width: calc(27rem * var(--ratio));
    margin-inline: auto;
    user-select: none;
  }
  .scene > :global(button) {
    position: absolute;
    top: var(--y);
    left: var(--x);
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    margin: -22px;
    border-radius: 50%;
  }
  /* A drawing may be of any colour. */
  .scene > :global(button:focus-visible) {
    outline: 3px solid #fff;
    outline-offset: 0;
    box-shadow: 0 0 0 6px #000;
  }
  .spot::before {
    content: "";
    width: 26px;
    height: 26px;
    border: 2px solid #fffd;
    border-radius: 50%;
    box-shadow:
      0 0 0 1.5px #0008,
      inset 0 0 0 1px #0006;
    opacity: 0.7;
    transition: scale var(--slow) var(--ease);
  }
  .spot:active::before {
    scale: 1.7;
  }
  .lifted .spot {
    visibility: hidden;
  }
</style>
