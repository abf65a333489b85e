<!-- @component The games left half played, each one tap from where it stopped. -->
<script lang="ts">
  import { run } from "../../backend/app.svelte";
  import type { Card } from "../../backend/generated/protocol";
  import { library as words } from "../../strings/library";
  import Strip from "./Strip.svelte";

  let { library }: { library: Card[] } = $props();
  const unfinished = $derived(library.filter(({ resume }) => resume));
</script>

{#if unfinished.length > 0}
  <section class="stack">
    <h2 class="eyebrow">{words.unfinished}</h2>
    <div>
      {#each unfinished as card (card.id)}
        <Strip
          {card}
          detail={words.stageOf(card.resume?.stage ?? 1, card.stageCount)}
          testid="continue-{card.id}"
          onclick={() => run({ type: "continue", game: card.id })}
        />
      {/each}
    </div>
  </section>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-2);
  }
</style>
