<!-- @component The Explorer's chamber or the Navigator's map. -->
<script lang="ts">
  import type { Action, View } from "../../backend/generated/labyrinth";
  import type { BoardProps } from "../engine";
  import Explorer from "./chamber/Explorer.svelte";
  import Navigator from "./map/Navigator.svelte";

  let { play, view, act, scratch }: BoardProps<View, Action> = $props();
</script>

{#if view.screen === "chamber"}
  <Explorer {view} {act} partner={play.names.B} />
{:else if view.screen === "chart"}
  <Navigator {view} {play} {act} {scratch} />
{/if}
