<!-- @component Leads a briefing with no link: the code to read out, and the words that show it was heard. -->
<script lang="ts">
  import type { Play, UnlinkedPlay } from "../../backend/generated/protocol";
  import { partnerName } from "../../kit/roles";
  import { t } from "../../words";
  import Code from "./Code.svelte";
  import Signs from "./Signs.svelte";

  let { play, unlinked }: { play: Play; unlinked: UnlinkedPlay } = $props();
</script>

<section class="panel stack" data-testid="deal-card">
  {#if unlinked.isJoined}
    <h2 class="eyebrow">{t("ui-unlinked-check")}</h2>
  {:else}
    <h2 class="eyebrow">{t("ui-unlinked-read-out", { partner: partnerName(play) })}</h2>
    <Code code={play.dealCode ?? ""} />
    <h2 class="eyebrow">{t("ui-unlinked-then-check")}</h2>
  {/if}
  <Signs {play} {unlinked} />
</section>

<style>
  section {
    gap: var(--space-2);
    margin-top: var(--space-2);
    padding: var(--space-3) var(--space-3) var(--space-1);
    text-align: center;
  }
</style>
