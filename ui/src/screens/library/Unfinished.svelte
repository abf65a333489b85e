<!-- @component The games left half played, each one tap from where it stopped. -->
<script lang="ts">
  import { run } from "../../backend/app.svelte";
  import type { Card } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import { difficultyName, library as words } from "../../strings/library";
  import { hasTwin, unfinished } from "./order";
  import Strip from "./Strip.svelte";

  let { library }: { library: Card[] } = $props();

  let unfolded = $state(false);
  const { current, earlier } = $derived(unfinished(library));
  const terms = (card: Card) =>
    hasTwin(card, [...current, ...earlier]) ? card.tagline : difficultyName(card.difficulty);
</script>

{#if current.length > 0}
  <section class="stack">
    <h2 class="eyebrow">{words.unfinished}</h2>
    <div>
      {#each unfolded ? [...current, ...earlier] : current as card (card.id)}
        <Strip
          {card}
          detail="{words.stageOf(card.resume?.stage ?? 1, card.stageCount)} · {terms(card)}"
          testid="continue-{card.id}"
          onclick={() => run({ type: "continue", game: card.id })}
        />
      {/each}
      {#if earlier.length > 0 && !unfolded}
        <Button variant="quiet" data-testid="earlier-runs" onclick={() => (unfolded = true)}>
          {words.earlierRuns(earlier.length)}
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
