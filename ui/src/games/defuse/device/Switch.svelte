<!-- @component A small square push button on a module's plate. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import { feedback, type Cue } from "../../../kit/feedback";

  interface Props extends HTMLButtonAttributes {
    /** The one that commits to an answer. */
    main?: boolean;
    cue?: Cue | null;
  }

  let { main = false, cue = "tap", children, onclick, ...rest }: Props = $props();
</script>

<button
  type="button"
  class={{ main }}
  onclick={(event) => {
    if (cue) feedback(cue);
    onclick?.(event);
  }}
  {...rest}
>
  {@render children?.()}
</button>

<style>
  button {
    --side: #0b0c0e;
    display: inline-grid;
    flex: none;
    place-items: center;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0 9px;
    border-radius: 7px;
    background: linear-gradient(#5d626a, #43474e);
    box-shadow:
      inset 0 1px 0 #fff5,
      0 3px 0 var(--side),
      0 0 0 1px #000;
    color: #fff;
    font: 700 0.8125em/1 var(--font-mono);
    text-transform: uppercase;
    transition:
      translate 60ms,
      box-shadow 60ms;
  }
  .main {
    --side: #6b5410;
    padding: 0 16px;
    background: linear-gradient(#ffe17a, #eab818);
    color: #1c1503;
    font-size: 0.9375em;
  }
  button:active:enabled,
  [aria-pressed="true"] {
    translate: 0 3px;
    box-shadow:
      inset 0 2px 6px #000a,
      0 0 0 1px #000;
  }
  button:disabled {
    opacity: 0.45;
  }
</style>
