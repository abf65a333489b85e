<!-- @component The chapters already solved, latest first, each a folder of what was found and this player's clues. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { ChapterView } from "../../backend/generated/story";
  import { feedback } from "../../kit/feedback";
  import { t } from "../../words";
  import Clue from "./clues/Clue.svelte";
  import Prose from "./Prose.svelte";

  let { chapters }: { chapters: ChapterView[] } = $props();

  let open = $state<Record<number, boolean>>({});
  const latestFirst = $derived([...chapters.entries()].reverse());
</script>

<h2>{t("ui-story-desk-so-far")}</h2>
<div class="stack">
  {#each latestFirst as [index, chapter] (index)}
    <details bind:open={open[index]} data-testid="earlier-chapter">
      <summary onclick={() => feedback("tap")}>
        <span class="about">
          <span class="eyebrow tab">{t("ui-story-desk-chapter", { number: index + 1 })}</span>
          <span class="title">{chapter.title}</span>
          <span class="muted">{chapter.clues.map((clue) => clue.title).join(" · ")}</span>
        </span>
        <ChevronDown aria-hidden="true" />
      </summary>
      {#if open[index]}
        <div class="stack inside">
          {#if chapter.narrative}<Prose text={chapter.narrative} />{/if}
          {#each chapter.clues as clue (clue.id)}<Clue {clue} />{/each}
          {#if chapter.finding}
            <div class="stack">
              <h3 class="eyebrow">{t("ui-story-desk-found")}</h3>
              <Prose text={chapter.finding} />
            </div>
          {/if}
        </div>
      {/if}
    </details>
  {/each}
</div>

<style>
  summary {
    --manila: #e2c488;
    --muted: #4d3d26;
    position: relative;
    margin-top: 1.5rem;
    padding: var(--space-3) var(--space-4);
    border-radius: 0 8px 6px 6px;
    background: var(--manila);
    color: var(--ink);
    box-shadow:
      inset 0 -3px 0 #0002,
      var(--shadow);
    display: flex;
    align-items: center;
    gap: var(--space-2);
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] summary > :global(svg) {
    rotate: 180deg;
  }
  .about {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }
  .tab {
    position: absolute;
    bottom: calc(100% - 1px);
    left: 0;
    padding: 0.4rem var(--space-4) 0.1rem;
    border-radius: 8px 14px 0 0;
    background: var(--manila);
    color: var(--muted);
    white-space: nowrap;
    font-size: min(0.8125rem, 20px);
  }
  .title {
    font: 700 var(--text-large) / 1.4 var(--font-heading);
  }
  .muted {
    font-size: var(--text-small);
  }
  .inside {
    gap: var(--space-5);
    padding-block: var(--space-4) var(--space-5);
  }
</style>
