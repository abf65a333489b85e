<!-- @component The Navigator's levers, in thumb reach. -->
<script lang="ts">
  import type { Action, Panel } from "../../../backend/generated/labyrinth";
  import { t } from "../../../words";
  import type { BoardProps } from "../../engine";
  import Lever from "./Lever.svelte";

  let { panel, act }: { panel: Panel; act: BoardProps<unknown, Action>["act"] } = $props();
</script>

<div class="levers" role="group" aria-label={t("ui-labyrinth-levers")}>
  {#each panel.levers as { lever, pulled } (lever)}
    <Lever {lever} {pulled} {panel} set={(pulled) => act({ type: "lever", lever, pulled })} />
  {/each}
</div>

<style>
  .levers {
    display: flex;
    justify-content: center;
    gap: 6px;
    padding-top: 6px;
  }
</style>
