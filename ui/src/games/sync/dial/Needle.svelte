<!-- @component A closed dial whose needle is turned by a finger or by keys. It starts unset. -->
<script lang="ts">
  import { feedback } from "../../../kit/feedback";
  import { holdPointer, type ElementPointerEvent } from "../../../kit/pointer";
  import { t } from "../../../words";
  import { describePlace } from "../answers";
  import Dial from "./Dial.svelte";
  import { placeToward } from "./geometry";

  interface Props {
    ends: string[];
    place: number | null;
    onchange: (place: number) => void;
  }

  let { ends, place, onchange }: Props = $props();

  /** How far down the dial's box its hub is. */
  const HUB = 108 / 128;

  function moveTo(next: number) {
    if (next === place) return;
    // A notch is felt at each tick on the rim.
    if (place === null || Math.round(next / 5) !== Math.round(place / 5)) feedback("tap");
    onchange(next);
  }

  function follow(event: ElementPointerEvent) {
    if (!holdPointer(event)) return;
    const { currentTarget, clientX, clientY } = event;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    moveTo(placeToward(clientX - left - width / 2, clientY - top - height * HUB));
  }
</script>

<Dial {ends} needle={place}>
  <input
    class="covering"
    type="range"
    value={place ?? 50}
    aria-label={t("ui-sync-between", { left: ends[0] ?? "", right: ends[1] ?? "" })}
    aria-valuetext={place === null ? t("ui-sync-not-set") : describePlace(ends, place)}
    data-testid="slider"
    oninput={({ currentTarget }) => moveTo(currentTarget.valueAsNumber)}
  />
  <div
    class="touch"
    role="presentation"
    data-testid="dial"
    data-repeats
    onpointerdown={follow}
    onpointermove={follow}
  ></div>
</Dial>

<style>
  .touch {
    position: absolute;
    inset: 0;
    cursor: pointer;
    touch-action: none;
  }
</style>
