<!-- @component Swaps the players' roles. After an ending, that starts the game again. -->
<script lang="ts">
  import ArrowLeftRight from "@lucide/svelte/icons/arrow-left-right";
  import Button from "../../components/Button.svelte";
  import { briefing, outcome } from "../../strings/play";
  import type { Tell } from "./seat";

  let { tell, replay = false }: { tell: Tell; replay?: boolean } = $props();
</script>

<Button
  variant={replay ? "secondary" : "quiet"}
  icon={ArrowLeftRight}
  data-testid="swap"
  onclick={() => tell({ type: "swap" })}
>
  {replay ? outcome.swapAndReplay : briefing.swap}
</Button>
