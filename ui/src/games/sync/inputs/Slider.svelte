<!-- @component Places a thing between two ends. It starts unset, and never rests on the fence. -->
<script lang="ts">
  import type { Asking } from "../../../backend/generated/sync";
  import { sync } from "../../../strings/sync";
  import { offTheFence, spell } from "../answers";
  import Scale from "../Scale.svelte";
  import Seal from "./Seal.svelte";

  let {
    prompt,
    ends,
    onanswer,
  }: { prompt: Asking; ends: string[]; onanswer: (place: number) => void } = $props();
  let place = $state<number>();
  const words = $derived(place === undefined ? sync.unset : spell(prompt, place));

  /** The room for half a pin at each end of the line. */
  const MARGIN = 22;

  // A native slider ignores a tap on its track in Safari, so it serves only keys and screen readers.
  function follow(event: PointerEvent & { currentTarget: HTMLElement }) {
    const { currentTarget, pointerId } = event;
    if (event.type === "pointerdown") currentTarget.setPointerCapture(pointerId);
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    place = offTheFence((100 * (event.clientX - left - MARGIN)) / (width - 2 * MARGIN));
  }

  function step({ currentTarget }: { currentTarget: HTMLInputElement }) {
    place = offTheFence(currentTarget.valueAsNumber, place);
    currentTarget.valueAsNumber = place;
  }
</script>

<Seal disabled={place === undefined} onseal={() => place !== undefined && onanswer(place)}>
  <div>
    <p class="words" aria-hidden="true">{words}</p>
    <Scale {ends} pins={place === undefined ? [] : [{ place, label: String(place) }]}>
      <input
        class="covering"
        type="range"
        value={place ?? 50}
        aria-label={sync.between(ends)}
        aria-valuetext={place === undefined ? sync.notSet : `${place}. ${words}`}
        data-testid="slider"
        oninput={step}
      />
      <div
        class="touch"
        role="presentation"
        data-testid="line"
        onpointerdown={follow}
        onpointermove={follow}
      ></div>
    </Scale>
  </div>
</Seal>

<style>
  .words {
    color: var(--muted);
    font: italic 1.0625rem var(--font-display);
    text-align: center;
  }
  .touch {
    position: absolute;
    inset: 0;
    cursor: pointer;
    touch-action: none;
  }
</style>
