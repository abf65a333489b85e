<!-- @component The wrong answers so far, latest first. -->
<script lang="ts">
  import type { LockView, Miss } from "../../../backend/generated/story";
  import { formatClock } from "../../../kit/clock";
  import { t } from "../../../words";
  import { spoken } from "./entries";

  let { lock }: { lock: LockView } = $props();

  function result({ entry, rightParts, costSeconds }: Miss): string {
    if (rightParts !== null)
      return t("ui-story-lock-right-parts", { right: rightParts, parts: entry.length });
    return costSeconds ? t("ui-story-lock-cost", { time: formatClock(costSeconds * 1000) }) : "";
  }
</script>

{#if lock.misses.length}
  <div>
    <h2 class="eyebrow">{t("ui-story-lock-tried")}</h2>
    <ul class="plain" data-testid="misses">
      {#each [...lock.misses].reverse() as miss, index (index)}
        <li><span class="muted">{spoken(lock.input, miss.entry)}</span><b>{result(miss)}</b></li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 var(--space-3);
    padding-block: var(--space-2);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  span {
    min-width: 0;
  }
  b {
    color: var(--bad);
  }
</style>
