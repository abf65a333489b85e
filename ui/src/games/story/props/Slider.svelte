<!-- @component A slide in a slot. It counts once it is let go. -->
<script lang="ts">
  import type { ControlView } from "../../../backend/generated/story";
  import { settingOf } from "./work.svelte";

  let { control }: { control: ControlView } = $props();

  /** Arrow keys pressed within this time of each other are one slide. */
  const ONE_SLIDE_MS = 400;
  const setting = settingOf(() => control);
  const hasRoom = $derived(
    control.values.every((value) => value.length * control.values.length <= 32),
  );
  let byKeys = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function settle(at: number) {
    clearTimeout(timer);
    if (byKeys) timer = setTimeout(() => void setting.set(at), ONE_SLIDE_MS);
    else void setting.set(at);
  }

  /** A slide that ends where it began makes no `change`. */
  const letGo = () => setTimeout(() => setting.point(undefined));

  $effect(() => () => clearTimeout(timer));
</script>

<div class="slider" style:--count={control.values.length}>
  <span aria-hidden="true">{control.label}{hasRoom ? "" : `: ${setting.value}`}</span>
  <input
    type="range"
    max={control.values.length - 1}
    value={setting.at}
    aria-label={control.label}
    aria-valuetext={setting.value}
    data-testid="control-{control.id}"
    data-value={control.value}
    data-repeats
    onkeydown={() => (byKeys = true)}
    onpointerdown={() => (byKeys = false)}
    onpointerup={letGo}
    onpointercancel={letGo}
    oninput={(event) => setting.point(event.currentTarget.valueAsNumber)}
    onchange={(event) => settle(event.currentTarget.valueAsNumber)}
  />
  <div class="marks" aria-hidden="true">
    {#each control.values as value, at (value)}
      <span class={{ on: at === setting.at }}>{hasRoom ? value : ""}</span>
    {/each}
  </div>
</div>

<style>
  .slider {
    --grip: linear-gradient(90deg, #0000 12px, #5d4514 0 14px, #0000 0), var(--brass);
    gap: 0;
    width: 100%;
  }
  input {
    width: calc(100% - 100% / var(--count) + 26px);
    height: 48px;
    margin: 0;
    padding: 0;
    border: 0;
    background: linear-gradient(#0b0c0e, #3a3f46) center / 100% 10px no-repeat;
    appearance: none;
    outline-offset: -3px;
    cursor: grab;
    touch-action: pan-y;
  }
  input::-webkit-slider-thumb {
    width: 26px;
    height: 40px;
    border: 0;
    border-radius: 6px;
    background: var(--grip);
    box-shadow: 0 2px 5px #000a;
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 26px;
    height: 40px;
    border: 0;
    border-radius: 6px;
    background: var(--grip);
  }
  .marks {
    display: grid;
    grid-template-columns: repeat(var(--count), minmax(0, 1fr));
    width: 100%;
    font-size: 13px;
    font-weight: 400;
  }
  .marks span::before {
    content: "";
    display: block;
    width: 2px;
    height: 6px;
    margin: 0 auto 2px;
    background: currentColor;
  }
  .on {
    font-weight: 700;
    text-decoration: underline;
  }
</style>
