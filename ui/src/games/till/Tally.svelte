<!-- @component The queue as a row of marks, with the losses and the score. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Star from "@lucide/svelte/icons/star";
  import X from "@lucide/svelte/icons/x";
  import type { View } from "../../backend/generated/till";
  import { t } from "../../words";

  let { view }: { view: View } = $props();
  const MARKS = { fewest: Star, exact: Check, lost: X };
  const marks = $derived(view.receipts.map(({ outcome }) => ({ outcome, Mark: MARKS[outcome] })));
  const done = $derived(view.receipts.length);
  const lost = $derived(view.receipts.filter(({ outcome }) => outcome === "lost").length);
</script>

<div class="tally">
  <div
    class="marks"
    role="img"
    aria-label={t("ui-till-progress", { done, all: done + view.remaining })}
    data-testid="queue"
    data-done={done}
  >
    {#each marks as { outcome, Mark }, index (index)}
      <span class={outcome}><Mark size={13} strokeWidth={3.5} /></span>
    {/each}
    {#each { length: view.remaining }, index}
      <span class={["coming", { now: index === 0 }]}></span>
    {/each}
  </div>
  <p class={{ lost }}>{t("ui-till-lost", { lost, limit: view.lossLimit })}</p>
  <p>{t("ui-till-score")} <b data-testid="score">{view.score}</b></p>
</div>

<style>
  .tally,
  .marks {
    display: flex;
    flex-wrap: wrap;
  }
  .tally {
    grid-area: tally;
    align-items: baseline;
    gap: 0 var(--space-3);
    padding: calc(var(--gutter) / 2 - 2px) var(--space-3) calc(var(--gutter) / 2);
    color: var(--muted);
    font-size: var(--text-small);
  }
  .marks {
    flex: 1 1 130px;
    align-items: center;
    align-self: center;
  }
  span {
    display: grid;
    place-items: center;
    width: clamp(11px, 3.7cqw, 18px);
    height: 14px;
  }
  .coming::before {
    content: "";
    padding: 3px;
    border-radius: 50%;
    background: var(--outline);
  }
  .now::before {
    padding: 5px;
    background: var(--text);
  }
  .fewest,
  b {
    color: var(--accent-text);
  }
  .fewest :global(svg) {
    fill: currentColor;
  }
  .lost {
    color: var(--bad);
  }
  b {
    font-size: var(--text-large);
  }
</style>
