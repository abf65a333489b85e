<!-- @component The pool of lamplight, through which the maze slides as the Explorer walks. It takes swipes and taps. -->
<script lang="ts">
  import type { Point } from "../../../backend/generated/labyrinth";
  import type { ElementPointerEvent } from "../../../kit/pointer";
  import { towards } from "../geometry";
  import Air from "./Air.svelte";
  import Feathers from "./Feathers.svelte";
  import Figure from "./Figure.svelte";
  import { wayOfGesture } from "./gesture";
  import Room from "./Room.svelte";
  import Signs from "./Signs.svelte";
  import { describeChamber, nameOfPlace } from "./narration";
  import type { Walker } from "./walker.svelte";

  let { walker }: { walker: Walker } = $props();
  const id = $props.id();
  const { view, lastStep: last } = $derived(walker);
  const relative = $derived(view.explorer === "relative");
  const from = $derived(towards({ x: 0, y: 0 }, last?.way ?? 0));
  /** The new room is drawn heading up, so the old one starts turned back by the same amount. */
  const turn = $derived(relative ? ([0, 90, 180, -90][last?.way ?? 0] ?? 0) : 0);
  const behind = $derived(relative ? { x: 0, y: 200 } : { x: -200 * from.x, y: -200 * from.y });
  const lowOil = $derived(view.oilLeft !== null && view.oilLeft <= 12);
  const here = $derived(nameOfPlace(view));
  const isOccupied = $derived(view.landmark !== null || view.lantern || view.inGateway);
  const isRestart = $derived(last?.kind === "fall" || last?.kind === "caught");

  let touched: { at: Point; scene: DOMRect } | null = null;

  function press({ clientX: x, clientY: y, button, currentTarget }: ElementPointerEvent) {
    if (button === 0) touched = { at: { x, y }, scene: currentTarget.getBoundingClientRect() };
  }

  function release({ clientX: x, clientY: y }: PointerEvent) {
    const way = touched ? wayOfGesture(touched.at, { x, y }, touched.scene) : undefined;
    if (way !== undefined) walker.go(way);
    touched = null;
  }
</script>

<svelte:window onpointerup={release} onpointercancel={() => (touched = null)} />

<div
  class="scene"
  role="img"
  aria-label={describeChamber(view)}
  aria-busy={walker.isStepping}
  data-testid="chamber"
  data-repeats={walker.takesOneAtATime ? undefined : ""}
  onpointerdown={press}
>
  <svg viewBox="-100 -100 200 200" aria-hidden="true">
    <radialGradient id="{id}-lamp" r="0.66">
      <stop offset="0" stop-color="#ffd98a" stop-opacity={view.lantern ? 0.5 : 0.36} />
      <stop offset="0.32" stop-color="#ffb550" stop-opacity="0.1" />
      <stop offset={lowOil ? 0.36 : 0.5} stop-color="#000" stop-opacity="0.14" />
      <stop offset={lowOil ? 0.8 : 1} stop-color="#000" stop-opacity={view.lantern ? 0.6 : 0.94} />
    </radialGradient>
    {#key last}
      <g
        class={last?.kind}
        style:--turn="{turn}deg"
        style:--x="{behind.x}px"
        style:--y="{behind.y}px"
        style:--bump="{from.x * -5}px, {from.y * -5}px"
      >
        {#if last?.kind === "step"}
          <g class="left-behind" transform="translate({behind.x} {behind.y}) rotate({-turn})">
            <Room view={last.from} />
          </g>
        {/if}
        <Room {view} />
      </g>
    {/key}
    {#if !isOccupied}<Figure way={relative || isRestart ? 0 : (last?.way ?? 0)} />{/if}
    <rect x="-100" y="-100" width="200" height="200" fill="url(#{id}-lamp)" />
  </svg>
  <Air scenery={view.scenery} />
  {#if view.works?.hasGoose}
    <Feathers
      distance={view.works.gooseDistance}
      hasCaught={walker.last?.kind === "caught" && !walker.clank}
    />
  {/if}
  <Signs {here} compass={!relative} />
</div>

<style>
  .scene {
    position: relative;
    width: min(100cqw, 100cqh);
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: 9%;
    background: #000;
    box-shadow:
      0 0 0 1px var(--line),
      var(--shadow);
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  svg {
    display: block;
  }
  .step {
    animation: step 340ms ease-in-out;
  }
  .bump {
    animation: bump 220ms ease-out;
  }
  .fall,
  .caught {
    animation: fall 900ms var(--ease);
  }
  .left-behind {
    visibility: hidden;
    animation: leave 340ms;
  }
  @keyframes step {
    from {
      transform: rotate(var(--turn)) translate(calc(-1 * var(--x)), calc(-1 * var(--y)));
    }
    to {
      transform: rotate(0) translate(0, 0);
    }
  }
  @keyframes leave {
    from,
    to {
      visibility: visible;
    }
  }
  @keyframes bump {
    35% {
      transform: translate(var(--bump));
    }
  }
  @keyframes fall {
    from {
      opacity: 0;
      transform: scale(0.15) rotate(-50deg);
    }
  }
</style>
