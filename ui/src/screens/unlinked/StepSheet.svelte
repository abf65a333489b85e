<!-- @component How two players find out whether they are in step, and get back in step. -->
<script lang="ts">
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import { run } from "../../backend/app.svelte";
  import type { Play, UnlinkedPlay } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { partnerName } from "../../kit/roles";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import Code from "./Code.svelte";
  import Signs from "./Signs.svelte";

  let { play, unlinked }: { play: Play; unlinked: UnlinkedPlay } = $props();
  const partner = $derived(partnerName(play));

  async function giveUp() {
    if (await run({ type: "give-up", attempt: play.attempt })) place.sheet = "";
  }
</script>

<Sheet title={t("ui-bar-in-step")} onclose={() => (place.sheet = "")} testid="step-sheet">
  <Signs {play} {unlinked} />
  <p>{t("ui-unlinked-step-how")}</p>
  {#if unlinked.isMirrored && (play.phase === "playing" || play.phase === "paused")}
    <p>{t("ui-unlinked-step-round")}</p>
    <Button variant="danger" data-testid="give-up" onclick={giveUp}>
      {t("ui-unlinked-give-up")}
    </Button>
  {/if}
  {#if unlinked.word}<p>{t("ui-unlinked-step-word", { partner, word: unlinked.word })}</p>{/if}
  <div class="panel stack">
    <h3 class="eyebrow">
      {t("ui-unlinked-step-code", {
        isNext: play.phase === "debrief" || play.phase === "lost",
        stage: play.stage,
      })}
    </h3>
    <Code code={play.dealCode ?? ""} />
  </div>
  {#snippet footer()}
    <Button
      icon={Keyboard}
      data-testid="enter-deal-code"
      onclick={() => (place.sheet = "deal-code")}
    >
      {t("ui-unlinked-enter-title", { partner })}
    </Button>
  {/snippet}
</Sheet>

<style>
  .panel {
    gap: var(--space-2);
    padding-inline: var(--space-2);
    text-align: center;
  }
</style>
