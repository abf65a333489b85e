<!-- @component Swaps a module's flashes for a printed tape, and back. -->
<script lang="ts" module>
  import { prefersReducedMotion } from "svelte/motion";
  import type { Controls } from "../modules/module";

  /** Whether the module at `position` prints. It starts on for a player who has asked for less motion. */
  export const tapeOf = (controls: Controls, position: number) =>
    controls.keep<boolean>(`tape${position}`, prefersReducedMotion.current);
</script>

<script lang="ts">
  import { t } from "../../../words";
  import Switch from "./Switch.svelte";

  let { on, onchange }: { on: boolean; onchange: (on: boolean) => void } = $props();
</script>

<Switch aria-pressed={on} title={t("ui-defuse-tape-hint")} onclick={() => onchange(!on)}>
  {t("ui-defuse-tape-name")}
</Switch>
