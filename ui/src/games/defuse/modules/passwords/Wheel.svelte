<!-- @component A drum of letters. Its upper half or the up arrow turns it back, and its lower half or the down arrow turns it on. -->
<script lang="ts" module>
  /** `turn` counts clicks without wrapping, so that the drum never spins back the long way. */
  export function letterAt(letters: string, turn: number): string {
    return letters.at(turn % letters.length) ?? "";
  }
</script>

<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import { feedback } from "../../../../kit/feedback";
  import { t } from "../../../../words";

  interface Props {
    number: number;
    letters: string;
    turn: number;
    onturn: (to: number) => void;
  }

  let { number, letters, turn, onturn }: Props = $props();
  /** The letters on the near side of the drum, and one out of sight at each end. */
  const near = $derived([-2, -1, 0, 1, 2].map((step) => turn + step));

  function click(step: number) {
    feedback("tap");
    onturn(turn + step);
  }

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    click(step);
  }
</script>

<div
  class="wheel"
  role="group"
  aria-label={t("ui-defuse-passwords-wheel", { number, letters: [...letters].join(" ") })}
>
  <svg viewBox="-25 -75 50 150" aria-hidden="true">
    {#each near as place (place)}
      <text
        class={{ chosen: place === turn }}
        style:transform="translateY({(place - turn) * 41}px) scaleY({1 -
          Math.abs(place - turn) ** 2 / 4})"
      >
        {letterAt(letters, place)}
      </text>
    {/each}
  </svg>
  <output class="visually-hidden">{letterAt(letters, turn)}</output>
  <button
    type="button"
    data-repeats
    aria-label={t("ui-defuse-passwords-back", { number })}
    onclick={() => click(-1)}
    {onkeydown}
  >
    <ChevronUp size={16} strokeWidth={3} />
  </button>
  <button
    type="button"
    data-repeats
    aria-label={t("ui-defuse-passwords-on", { number })}
    onclick={() => click(1)}
    {onkeydown}
  >
    <ChevronDown size={16} strokeWidth={3} />
  </button>
</div>

<style>
  .wheel {
    position: relative;
    display: grid;
    grid-template-rows: 75px 75px;
    overflow: hidden;
    border-radius: 7px / 16px;
    background:
      linear-gradient(#0000 35%, #7a5a1c 0 36%, #0000 0 64%, #7a5a1c 0 65%, #0000 0),
      linear-gradient(#1d170b, #b9a679 17%, #fbf3dc 42% 58%, #b9a679 83%, #1d170b);
  }
  .wheel > svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  text {
    fill: #453a26;
    font: 700 26px var(--font-mono);
    text-anchor: middle;
    dominant-baseline: central;
    transition: transform 160ms var(--ease);
  }
  .chosen {
    fill: #16110a;
    font-size: 32px;
  }
  button {
    position: relative;
    display: grid;
    place-items: start center;
    color: #fff;
    outline-color: #000;
    outline-offset: -4px;
  }
  button + button {
    place-items: end center;
  }
</style>
