<!-- @component Something to drag about a scene. A tap picks it up instead, and shows where it can go. -->
<script lang="ts">
  import type { ControlView } from "../../../backend/generated/story";
  import { feedback } from "../../../kit/feedback";
  import { clamp } from "../../../kit/geometry";
  import { t } from "../../../words";
  import { nearest, type Point } from "./geometry";
  import { settingOf } from "./work.svelte";

  interface Props {
    control: ControlView;
    scene: HTMLElement | undefined;
    /** In hundredths of the scene. */
    places: Point[];
    /** How many other things lie in its place. */
    under: number;
    isLifted: boolean;
    onlift: (isLifted: boolean) => void;
  }

  let { control, scene, places, under, isLifted, onlift }: Props = $props();

  const setting = settingOf(() => control, "step");
  let token: HTMLElement;
  let grip: Point | undefined;
  let carried = $state.raw<Point>();
  let wasCarried = false;
  const [x, y] = $derived(carried ?? places[setting.at] ?? [0, 0]);

  function take(event: PointerEvent) {
    token.setPointerCapture(event.pointerId);
    [grip, wasCarried] = [[event.clientX, event.clientY], false];
  }

  function carry({ clientX, clientY }: PointerEvent) {
    if (!grip || !scene || (!carried && Math.hypot(clientX - grip[0], clientY - grip[1]) < 8))
      return;
    const { left, top, width, height } = scene.getBoundingClientRect();
    const inside = (share: number) => clamp(share * 100, 0, 100);
    carried = [inside((clientX - left) / width), inside((clientY - top) / height)];
    onlift(true);
  }

  function release(isDropped: boolean) {
    const stretch = ([a, b]: Point): Point => [
      a * (scene?.clientWidth ?? 1),
      b * (scene?.clientHeight ?? 1),
    ];
    if (carried && isDropped) put(nearest(places.map(stretch), stretch(carried)));
    else if (carried) onlift(false);
    [grip, carried, wasCarried] = [undefined, undefined, carried !== undefined];
  }

  function put(at: number) {
    if (at !== setting.at) void setting.set(at);
    onlift(false);
    token.focus({ preventScroll: true });
  }

  function press({ detail }: MouseEvent) {
    if (wasCarried && detail > 0) return;
    feedback("tap");
    onlift(!isLifted);
  }
</script>

<button
  type="button"
  class={["token", { carried, isLifted }]}
  style:--x="{x}%"
  style:--y="{y}%"
  style:translate={carried ? undefined : `${under * 26}px ${under * 6}px`}
  aria-label={t("ui-story-props-thing-at", { thing: control.label, place: setting.value })}
  aria-expanded={isLifted}
  data-testid="control-{control.id}"
  data-value={control.value}
  data-held
  bind:this={token}
  onpointerdown={take}
  onpointermove={carry}
  onpointerup={() => release(true)}
  onpointercancel={() => release(false)}
  onclick={press}
>
  <span aria-hidden="true">{control.icon}</span>
</button>
{#if isLifted}
  {#each places as [x, y], at (at)}
    {#if at !== setting.at}
      <button
        type="button"
        class="place"
        style:--x="{x}%"
        style:--y="{y}%"
        aria-label={t("ui-story-props-move-to", {
          thing: control.label,
          place: control.values[at] ?? "",
        })}
        data-testid="place-{control.values[at]}"
        onclick={() => put(at)}
      ></button>
    {/if}
  {/each}
{/if}

<style>
  .token {
    z-index: 1;
    cursor: grab;
    touch-action: none;
    transition:
      top 220ms var(--ease),
      left 220ms var(--ease),
      scale var(--quick);
  }
  span {
    display: grid;
    place-items: center;
    width: 38px;
    height: 38px;
    border-radius: 50%;
    background: #fbf4df;
    color: #241803;
    font: 700 21px / 1 var(--font-body);
    text-shadow: none;
    box-shadow:
      0 0 0 2px #b98f3a,
      0 3px 5px 1px #0009;
  }
  .isLifted {
    z-index: 3;
    scale: 1.2;
  }
  .carried {
    transition: scale var(--quick);
  }
  .place {
    z-index: 2;
    border: 2px dashed #fff;
    background: #0005;
    box-shadow: 0 0 0 1.5px #0009;
  }
</style>
