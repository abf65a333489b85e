<!-- @component Swaps the players' roles. After an ending, that starts the game again. -->
<script lang="ts">
  import ArrowLeftRight from "@lucide/svelte/icons/arrow-left-right";
  import Button from "../../components/Button.svelte";
  import { t } from "../../words";
  import type { RunCommand } from "./seat";

  let { runCommand, replay = false }: { runCommand: RunCommand; replay?: boolean } = $props();
</script>

<Button
  variant={replay ? "secondary" : "quiet"}
  icon={ArrowLeftRight}
  data-testid="swap"
  onclick={() => runCommand({ type: "swap" })}
>
  {replay ? t("ui-outcome-swap-and-replay") : t("ui-briefing-swap")}
</Button>
