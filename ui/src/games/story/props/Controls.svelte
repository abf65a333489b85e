<!-- @component The controls of a clue that do not lie in its drawing. -->
<script lang="ts">
  import type { Component } from "svelte";
  import type { ControlKind, ControlView } from "../../../backend/generated/story";
  import Dial from "./Dial.svelte";
  import Hold from "./Hold.svelte";
  import Keypad from "./Keypad.svelte";
  import Push from "./Push.svelte";
  import Slider from "./Slider.svelte";
  import Switch from "./Switch.svelte";
  import "./props.css";

  let { controls }: { controls: ControlView[] } = $props();

  const KINDS: Partial<Record<ControlKind, Component<{ control: ControlView }>>> = {
    switch: Switch,
    dial: Dial,
    slider: Slider,
    hold: Hold,
    button: Push,
    pass: Push,
    keypad: Keypad,
  };
  const own = $derived(controls.filter(({ type }) => KINDS[type]));
</script>

{#if own.length > 0}
  <div class="story-controls">
    {#each own as control (control.id)}
      {const Kind = $derived(KINDS[control.type])}
      <Kind {control} />
    {/each}
  </div>
{/if}
