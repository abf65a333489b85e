<!-- @component The chapter in play: its scene, its question, and this player's clues. -->
<script lang="ts">
  import type { View } from "../../backend/generated/story";
  import Markdown from "../../components/Markdown.svelte";
  import { t, wordMessage } from "../../words";
  import Clue from "./clues/Clue.svelte";
  import Prose from "./Prose.svelte";
  import Sealed from "./Sealed.svelte";

  let { view, partner }: { view: View; partner: string } = $props();

  const chapter = $derived(view.chapter);
</script>

<header class="stack">
  <h2 class="eyebrow">
    {view.isFinale
      ? t("ui-story-desk-finale")
      : t("ui-story-desk-chapter", { number: view.earlier.length + 1 })}
  </h2>
  {#if chapter.narrative}<Prose text={chapter.narrative} opening />{/if}
  <div class="question">
    <p class="eyebrow">{t("ui-story-desk-question")}</p>
    <Markdown text={wordMessage(view.lock.promptText, view.lock.prompt)} headingLevel={3} />
  </div>
</header>
{#each chapter.clues as clue (clue.id)}
  <Clue {clue} />
{:else}
  <p class="muted">{t("ui-story-desk-nothing-new")}</p>
{/each}
{#if chapter.partnerClueCount}<Sealed count={chapter.partnerClueCount} {partner} />{/if}

<style>
  header {
    padding-inline: var(--space-1);
  }
  .question {
    margin-top: var(--space-1);
    padding-left: var(--space-3);
    border-left: 3px solid var(--accent-text);
    font: 700 var(--text-large) / 1.3 var(--font-heading);
    font-variant-numeric: lining-nums;
  }
  .question p {
    margin-bottom: var(--space-1);
  }
  .muted {
    font-style: italic;
    text-align: center;
  }
</style>
