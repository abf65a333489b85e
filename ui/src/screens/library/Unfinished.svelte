<!-- @component The games left half played, each one tap from where it stopped. -->
<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import type { Card } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import { goOn } from "./goOn";
  import { hasLookalike, unfinished } from "./order";
  import GameRow from "./GameRow.svelte";

  let { library }: { library: Card[] } = $props();

  let unfolded = $state(false);
  const { current, earlier } = $derived(unfinished(library));
  const terms = (card: Card) =>
    hasLookalike(card, [...current, ...earlier])
      ? card.tagline
      : t("ui-library-difficulty-name", { level: card.difficulty });

  function progress({ engine, resume, stageCount: stages }: Card) {
    const stage = resume?.stage ?? 1;
    return stage > stages || stages < 2
      ? t("ui-common-stage", { engine, stage })
      : t("ui-common-stage-of", { engine, stage, stages });
  }
</script>

{#if current.length > 0}
  <section class="stack">
    <h2 class="eyebrow">{t("ui-library-unfinished")}</h2>
    <div class="games">
      {#each unfolded ? [...current, ...earlier] : current as card (card.id)}
        <div class="game">
          <GameRow
            {card}
            detail={card.mustChoose ? t("ui-saves-choose") : `${progress(card)} · ${terms(card)}`}
            testid="continue-{card.id}"
            onclick={() => goOn(card)}
          />
          <!-- A game that cannot be started has no sheet of its own to list its saves on. -->
          {#if card.resumeOnly && card.saves}
            <Button
              icon={Ellipsis}
              label={t("ui-saves-of", { title: card.title })}
              data-testid="saves-{card.id}"
              onclick={() => (place.saves = card.id)}
            />
          {/if}
        </div>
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
  .game {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .game > :global(:first-child) {
    flex: 1;
    align-self: stretch;
    min-width: 0;
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-3);
  }
</style>
