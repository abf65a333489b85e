<!-- @component A knurled knob. It can be turned with a finger, or a click at a time by the switches under it. -->
<script lang="ts">
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import RotateCw from "@lucide/svelte/icons/rotate-cw";
  import { feedback } from "../../../../kit/feedback";
  import type { ElementPointerEvent } from "../../../../kit/pointer";
  import { t } from "../../../../words";
  import Switch from "../../device/Switch.svelte";

  type Props = { number: number; still: boolean; onturn: (by: number) => void };

  let { number, still, onturn }: Props = $props();

  const CLICK_DEGREES = 72;
  /** Nearer the middle than this, a finger's angle means nothing. */
  const HUB_PX = 10;

  let clicks = $state(0);
  /** The finger's angle at the last click, while it is on the knob. */
  let held: number | undefined;

  function turn(by: number) {
    feedback("tap");
    clicks += by;
    onturn(by);
  }

  function follow(event: ElementPointerEvent) {
    if (still || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const [x, y] = [event.clientX - left - width / 2, event.clientY - top - width / 2];
    if (Math.hypot(x, y) < HUB_PX) return;
    const angle = (Math.atan2(y, x) * 180) / Math.PI;
    held ??= angle;
    const swept = ((angle - held + 540) % 360) - 180;
    if (Math.abs(swept) < CLICK_DEGREES) return;
    held = angle;
    turn(Math.sign(swept));
  }

  function grip(event: ElementPointerEvent) {
    held = undefined;
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
  }
</script>

<div class="control">
  <div class="knob" aria-hidden="true" data-repeats onpointerdown={grip} onpointermove={follow}>
    <i style:rotate="{clicks * CLICK_DEGREES}deg"></i>
    <b>{number}</b>
  </div>
  <Switch
    cue={null}
    data-repeats
    aria-label={t("ui-defuse-scope-anticlockwise", { number })}
    onclick={() => turn(-1)}
  >
    <RotateCcw size={20} />
  </Switch>
  <Switch
    cue={null}
    data-repeats
    aria-label={t("ui-defuse-scope-clockwise", { number })}
    onclick={() => turn(1)}
  >
    <RotateCw size={20} />
  </Switch>
</div>

<style>
  .control {
    display: grid;
    grid-template-columns: auto auto;
    gap: 8px 1px;
    justify-items: center;
  }
  .knob {
    position: relative;
    display: grid;
    grid-column: span 2;
    place-items: center;
    width: 82px;
    height: 82px;
    border-radius: 50%;
    box-shadow:
      0 0 0 2px #0c0d0f,
      0 5px 8px #000c;
    cursor: grab;
    touch-action: none;
  }
  i {
    position: absolute;
    inset: 0;
    border-radius: 50%;
    background:
      linear-gradient(#7dffb0, #7dffb0) 50% 2px / 5px 20px no-repeat,
      radial-gradient(closest-side, #34373c 40%, #17181b 78%, #0000 80%),
      repeating-conic-gradient(#4d5158 0 6deg, #101113 6deg 12deg);
    transition: rotate var(--quick) var(--spring);
  }
  b {
    position: relative;
    display: grid;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #ffe9b0, #c79a4a);
    box-shadow: 0 1px 3px #000;
    color: #1c1503;
    font: 700 20px var(--font-mono);
  }
</style>
