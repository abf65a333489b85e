<!-- @component A line between two ends, with the fence across its middle and pins where people stand. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Ends from "./Ends.svelte";

  interface Props {
    ends: string[];
    pins: { place: number; label: string }[];
    /** Lies over the line, to make it a control. */
    children?: Snippet;
  }

  let { ends, pins, children }: Props = $props();
</script>

<div class="scale">
  <div class="reach">
    <div class="line" aria-hidden="true">
      <span class="fence"></span>
      {#each pins as { place, label }, index (index)}
        <span class={["pin", { paired: pins.length > 1, second: index }]} style:left="{place}%">
          {label}
        </span>
      {/each}
    </div>
    {@render children?.()}
  </div>
  <Ends {ends} />
</div>

<style>
  .reach {
    position: relative;
    padding: 22px;
    border-radius: 30px;
  }
  .line {
    position: relative;
    height: 14px;
    border-radius: 7px;
    background: linear-gradient(90deg, var(--primary-text), var(--accent-text));
  }
  .fence {
    position: absolute;
    inset: -5px 40.5%;
    background:
      repeating-linear-gradient(90deg, var(--outline) 0 3px, #0000 0 9px) 3px 0,
      linear-gradient(
        #0000 5px,
        var(--outline) 0 7px,
        #0000 0 17px,
        var(--outline) 0 19px,
        #0000 0
      ),
      var(--bg);
  }
  .pin {
    position: absolute;
    top: 50%;
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    border: 3px solid var(--bg);
    border-radius: 50%;
    background: var(--paper);
    color: var(--ink);
    font: 700 17px var(--font-body);
    translate: -50% -50%;
  }
  .paired {
    top: -5px;
    width: 34px;
    height: 34px;
    font-size: 14px;
  }
  .second {
    top: 19px;
  }
</style>
