<!-- @component A brass padlock that rattles at each wrong answer. With a field or wheels on its face, it is drawn large. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import Keyhole from "./Keyhole.svelte";

  interface Props {
    misses: number;
    keyhole?: boolean;
    children?: Snippet;
  }

  let { misses, keyhole = true, children }: Props = $props();

  let rattledFor = $state(untrack(() => misses));
</script>

<div
  class={["padlock", { small: !children, rattles: misses > rattledFor }]}
  onanimationend={() => (rattledFor = misses)}
>
  <svg class="shackle" viewBox="0 0 120 80" fill="none" aria-hidden="true">
    <path d="M12 81V59a48 48 0 0 1 96 0v22" stroke="#6f757f" stroke-width="20" />
    <path d="M12 81V59a48 48 0 0 1 96 0v22" stroke="#b4b9c2" stroke-width="13" />
    <path
      d="M10 72V59a50 50 0 0 1 62-48.5"
      stroke="#fffc"
      stroke-width="3"
      stroke-linecap="round"
    />
    <path d="M2 78h20m76 0h20" stroke="#0005" stroke-width="5" />
  </svg>
  <div class="face stack">
    {@render children?.()}
    {#if keyhole}<span class="keyhole"><Keyhole /></span>{/if}
  </div>
</div>

<style>
  .padlock {
    display: grid;
    grid-template-columns: 100%;
    align-self: center;
    min-width: min(100%, 17.5rem);
    max-width: min(100%, 24rem);
  }
  .shackle {
    justify-self: center;
    height: clamp(48px, 24cqh - 66px, 120px);
  }
  .face {
    --focus: var(--ink);
    gap: var(--space-2);
    padding: clamp(8px, 2.6cqh, 22px) clamp(5px, 6cqw - 14px, 14px) clamp(12px, 3cqh, 24px);
    border-radius: 16px 16px min(36px, 4.5cqh) min(36px, 4.5cqh);
    background: var(--brass) linear-gradient(160deg, #fff6, #0000 45%, #0002);
    color: var(--ink);
    box-shadow:
      inset 0 2px 0 #fff8,
      inset 0 -6px 0 #0004,
      var(--shadow);
  }
  .keyhole {
    --keyhole: 26px;
    display: grid;
    align-self: center;
    padding: 9px;
    border-radius: 50%;
    box-shadow:
      inset 0 1px 3px #0007,
      0 1px 0 #fff8;
  }
  .small {
    min-width: 0;
    width: 42px;
  }
  .small .shackle {
    height: 21px;
  }
  .small .face {
    padding: 6px 0 8px;
    border-radius: 5px 5px 10px 10px;
    box-shadow: inset 0 -3px 0 #0004;
  }
  .small .keyhole {
    --keyhole: 18px;
    padding: 0;
    box-shadow: none;
  }
  .rattles {
    animation: shake 400ms;
  }
  @container (height < 40rem) {
    .small,
    .keyhole {
      display: none;
    }
  }
</style>
