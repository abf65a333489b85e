<!-- @component Reads the code on a card that the game's maker has hidden. -->
<script lang="ts">
  import ScanLine from "@lucide/svelte/icons/scan-line";
  import Button from "../../../components/Button.svelte";
  import Sheet from "../../../components/Sheet.svelte";
  import Viewfinder from "../../../components/Viewfinder.svelte";
  import { t } from "../../../words";

  const WORDS_ON_A_CARD = 9;

  let { onscan }: { onscan: (text: string) => void } = $props();
  let isOpen = $state(false);

  // A menu's code that happens to be in sight must not count as a wrong answer.
  async function oncode(text: string) {
    if (!isOpen || text.split(" ").length < WORDS_ON_A_CARD) return;
    isOpen = false;
    onscan(text);
  }
</script>

<Button icon={ScanLine} data-testid="scan-card" onclick={() => (isOpen = true)}>
  {t("ui-story-lock-scan")}
</Button>

{#if isOpen}
  <Sheet title={t("ui-story-lock-scan")} onclose={() => (isOpen = false)} testid="card-scanner">
    <Viewfinder {oncode}><p class="muted">{t("ui-story-lock-scan-aim")}</p></Viewfinder>
  </Sheet>
{/if}
