<!-- @component Four ivory keys. A right one stays down, and shows its place in the order. -->
<script lang="ts">
  import { feedback } from "../../../../kit/feedback";
  import Glyph from "../../drawings/Glyph.svelte";
  import type { ModuleProps } from "../module";

  let { panel, controls }: ModuleProps<"keypad"> = $props();

  function press(symbol: string) {
    if (panel.pressed.includes(symbol)) return;
    feedback("tap");
    void controls.move({ type: "press", symbol, module: panel.position });
  }
</script>

<div class="keys">
  {#each panel.symbols as symbol, at (symbol)}
    <button
      type="button"
      aria-pressed={panel.pressed.includes(symbol)}
      onclick={() => press(symbol)}
    >
      <i aria-hidden="true" data-place={panel.pressed.indexOf(symbol) + 1 || ""}></i>
      <Glyph caption={panel.captions[at] ?? symbol} size={36} />
    </button>
  {/each}
</div>

<style>
  .keys {
    display: grid;
    flex: 1;
    grid-template: 1fr 1fr / repeat(2, minmax(0, 1fr));
    gap: 10px 5px;
    padding: 4px 4px 9px;
    border-radius: 9px;
    background: #0c0d0f;
    box-shadow: 0 1px 0 #fff3;
  }
  button {
    display: grid;
    align-content: center;
    justify-items: center;
    gap: 6px;
    min-height: 88px;
    border-radius: 7px;
    background: linear-gradient(#fbf5e6, #e2d6bb);
    box-shadow:
      inset 0 1px 0 #fff,
      0 5px 0 #8f8266;
    color: var(--ink);
    font-weight: 700;
    overflow-wrap: anywhere;
    transition:
      translate 70ms,
      box-shadow 70ms;
  }
  button:active:enabled,
  [aria-pressed="true"] {
    background: #d3c7ab;
    box-shadow:
      inset 0 2px 6px #0007,
      0 0 0 #8f8266;
    translate: 0 4px;
  }
  i {
    width: 28px;
    height: 13px;
    border-radius: 7px;
    background: #2a2620;
    color: #032;
    font: normal 700 12px/13px var(--font-mono);
  }
  i::after {
    content: attr(data-place);
  }
  [aria-pressed="true"] i {
    background: #5fe38b;
    box-shadow:
      0 0 8px #2fd468,
      0 0 0 1px #032;
  }
</style>
