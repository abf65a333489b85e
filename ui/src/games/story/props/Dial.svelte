<!-- @component A knob to turn. A tap on one of its marks sends it straight there. -->
<script lang="ts">
  import type { ControlView } from "../../../backend/generated/story";
  import type { ElementPointerEvent } from "../../../kit/pointer";
  import { dialFace, nearest, onCircle } from "./geometry";
  import { settingOf } from "./work.svelte";

  let { control }: { control: ControlView } = $props();

  const setting = settingOf(() => control);
  const count = $derived(control.values.length);
  const face = $derived(dialFace(control.values));
  const angles = $derived(
    face?.angles ?? control.values.map((_, at) => (at / (count - 1)) * 270 - 135),
  );
  let grip: { x: number; y: number; hasTurned: boolean } | undefined;
  let shownAngle = 0;
  // By the shorter way round.
  const angle = $derived.by(() => {
    const wanted = angles[setting.at] ?? 0;
    return (shownAngle = wanted + Math.round((shownAngle - wanted) / 360) * 360);
  });

  function take(event: ElementPointerEvent) {
    event.currentTarget.setPointerCapture(event.pointerId);
    grip = { x: event.clientX, y: event.clientY, hasTurned: false };
  }

  function turn({ clientX, clientY, currentTarget }: ElementPointerEvent) {
    if (!grip || !(grip.hasTurned ||= Math.hypot(clientX - grip.x, clientY - grip.y) > 8)) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const ways = angles.map((one) => onCircle(one, 1));
    setting.point(nearest(ways, [clientX - left - width / 2, clientY - top - height / 2]));
  }

  function release() {
    if (grip) void setting.set(grip.hasTurned ? setting.at : (setting.at + 1) % count);
    grip = undefined;
  }
</script>

<div
  role="group"
  aria-label={control.label}
  data-testid="control-{control.id}"
  data-value={control.value}
>
  <span aria-hidden="true">{control.label}</span>
  <div
    class={face ? "face" : "listed"}
    style:width={face && `${face.width}px`}
    style:height={face && `${face.above + face.below}px`}
    style:--middle={face && `${face.above}px`}
  >
    <div class="seat">
      <!-- The marks do all that it does. -->
      <div
        class="knob"
        aria-hidden="true"
        data-repeats
        data-testid="knob"
        onpointerdown={take}
        onpointermove={turn}
        onpointerup={release}
        onpointercancel={() => ((grip = undefined), setting.point(undefined))}
      >
        <span style:rotate="{angle}deg"></span>
      </div>
    </div>
    {#each control.values as value, at (value)}
      <button
        type="button"
        aria-pressed={at === setting.at}
        style:width={face && `${face.markWidth}px`}
        style:translate={face?.marks[at]?.map((px) => `calc(${px}px - 50%)`).join(" ")}
        onclick={() => setting.set(at)}
      >
        <span>{value}</span>
      </button>
    {/each}
  </div>
</div>

<style>
  .face {
    position: relative;
  }
  .face > * {
    position: absolute;
    top: var(--middle);
    left: 50%;
  }
  .face .seat {
    translate: -50% -50%;
  }
  .listed {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 2px;
  }
  .listed .seat {
    width: 100%;
  }
  .knob {
    width: 68px;
    height: 68px;
    margin: auto;
    border-radius: 50%;
    box-shadow:
      0 0 0 2px #8d6b22,
      0 4px 8px #0009;
    cursor: grab;
    touch-action: none;
  }
  .knob span {
    display: block;
    height: 100%;
    border-radius: 50%;
    background:
      linear-gradient(#fff3cf 0 0) 50% 3px / 4px 24px no-repeat,
      radial-gradient(circle, #f3dc9a, #a37e2f 9px, #3a302b 10px, #1d1715 25px, #0000 26px),
      repeating-conic-gradient(#14100e 0 7deg, #4a3f39 0 15deg);
    transition: rotate 220ms var(--ease);
  }
  button {
    min-width: 44px;
    height: 44px;
    border-radius: 8px;
    font: 700 14px var(--font-body);
    white-space: nowrap;
    outline-offset: -2px;
  }
  button span {
    display: inline-block;
    min-width: 28px;
    padding: 5px 4px;
    border-radius: 14px;
    box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 35%, #0000);
  }
  .listed button span {
    padding-inline: 10px;
  }
  [aria-pressed="true"] span {
    background: #f6d57c;
    color: #241803;
    box-shadow: 0 0 0 2px #5d4514;
  }
</style>
