<!-- @component The games left half played, each one tap from where it stopped. -->
<script lang="ts">
  import { run } from "../../backend/app.svelte";
  import type { Card } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import { t } from "../../words";
  import { hasLookalike, unfinished } from "./order";
  import GameRow from "./GameRow.svelte";

  let { library }: { library: Card[] } = $props();

  let unfolded = $state(false);
  const { current, earlier } = $derived(unfinished(library));
  const terms = (card: Card) =>
    hasLookalike(card, [...current, ...earlier])
      ? card.tagline
      : t("ui-library-difficulty-name", { level: card.difficulty });

  function progress({ resume, stageCount: stages }: Card) {
    const stage = resume?.stage ?? 1;
    return stage > stages || stages < 2
      ? t("ui-common-stage", { stage })
      : t("ui-common-stage-of", { stage, stages });
  }
</script>

{#if current.length > 0}
  <section class="stack">
    <h2 class="eyebrow">{t("ui-library-unfinished")}</h2>
    <div>
      {#each unfolded ? [...current, ...earlier] : current as card (card.id)}
        <GameRow
          {card}
          detail="{progress(card)} · {terms(card)}"
          testid="continue-{card.id}"
          onclick={() => run({ type: "continue", game: card.id })}
        />
      {/each}
      {#if earlier.length > 0 && !unfolded}
        <Button variant="quiet" data-testid="earlier-runs" onclick={() => (unfolded = true)}>
          {t("ui-library-earlier-runs", { n: earlier.length })}
        </Button>
      {/if}
    </div>
  </section>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-3);
  }
</style>
