<!-- @component Places a thing between two ends. It starts unset, and never rests on the fence. -->
<script lang="ts">
  import type { Asking } from "../../../backend/generated/sync";
  import { feedback } from "../../../kit/feedback";
  import { holdPointer, type ElementPointerEvent } from "../../../kit/pointer";
  import { t } from "../../../words";
  import { avoidMiddle, describeAnswer } from "../answers";
  import Scale from "../Scale.svelte";

  interface Props {
    prompt: Asking;
    place: number | null;
    onchange: (place: number) => void;
  }

  let { prompt, place, onchange }: Props = $props();

  const ends = $derived(prompt.ends ?? []);
  const words = $derived(place === null ? t("ui-sync-unset") : describeAnswer(prompt, place));

  // A notch is felt wherever the words change.
  function moveTo(next: number) {
    if (describeAnswer(prompt, next) !== words) feedback("tap");
    onchange(next);
  }

  /** The room for half a pin at each end of the line. */
  const MARGIN = 22;

  // A native slider ignores a tap on its track in Safari, so it serves only keys and screen readers.
  function follow(event: ElementPointerEvent) {
    if (!holdPointer(event)) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    moveTo(avoidMiddle((100 * (event.clientX - left - MARGIN)) / (width - 2 * MARGIN)));
  }

  function step({ currentTarget }: { currentTarget: HTMLInputElement }) {
    currentTarget.valueAsNumber = avoidMiddle(currentTarget.valueAsNumber, place);
    moveTo(currentTarget.valueAsNumber);
  }
</script>

<div>
  <p class="words" aria-hidden="true">{words}</p>
  <Scale {ends} pins={place === null ? [] : [{ place, label: String(place) }]}>
    <input
      class="covering"
      type="range"
      value={place ?? 50}
      aria-label={t("ui-sync-between", { left: ends[0] ?? "", right: ends[1] ?? "" })}
      aria-valuetext={place === null
        ? t("ui-sync-not-set")
        : t("ui-sync-slider-value", { place, words })}
      data-testid="slider"
      oninput={step}
    />
    <div
      class="touch"
      role="presentation"
      data-testid="line"
      data-repeats
      onpointerdown={follow}
      onpointermove={follow}
    ></div>
  </Scale>
</div>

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
