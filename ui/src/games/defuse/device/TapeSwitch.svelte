<!-- @component Swaps a module's flashes for a printed tape, and back. -->
<script lang="ts" module>
  import { prefersReducedMotion } from "svelte/motion";
  import type { Hands } from "./hands";

  /** Whether the module at `position` prints. It starts on for a player who has asked for less motion. */
  export const tapeOf = (hands: Hands, position: number) =>
    hands.keep<boolean>(`tape${position}`, prefersReducedMotion.current);
</script>

<script lang="ts">
  import { defuse } from "../../../strings/defuse";
  import Switch from "./Switch.svelte";

  let { on, onchange }: { on: boolean; onchange: (on: boolean) => void } = $props();
</script>

<Switch aria-pressed={on} title={defuse.tape.hint} onclick={() => onchange(!on)}>
  {defuse.tape.name}
</Switch>
