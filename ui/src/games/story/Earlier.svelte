<!-- @component The chapters already solved, latest first, each a folder of what was found and this player's clues. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { ChapterView } from "../../backend/generated/story";
  import { desk as words } from "../../strings/story";
  import Clue from "./clues/Clue.svelte";
  import Prose from "./Prose.svelte";

  let { chapters }: { chapters: ChapterView[] } = $props();

  let open = $state<Record<string, boolean>>({});
</script>

<h2>{words.soFar}</h2>
<div class="stack">
  {#each [...chapters].reverse() as chapter (chapter.label)}
    <details bind:open={open[chapter.label]} data-testid="earlier-chapter">
      <summary class="panel">
        <span class="about">
          <span class="eyebrow">{chapter.label}</span>
          <span class="title">{chapter.title}</span>
          <span class="muted">{chapter.clues.map((clue) => clue.title).join(" · ")}</span>
        </span>
        <ChevronDown aria-hidden="true" />
      </summary>
      {#if open[chapter.label]}
        <div class="stack inside">
          {#if chapter.narrative}<Prose text={chapter.narrative} />{/if}
          {#each chapter.clues as clue (clue.id)}<Clue {clue} />{/each}
          {#if chapter.finding}
            <div class="stack">
              <h3 class="eyebrow">{words.found}</h3>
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
