<!-- @component The wrong answers so far, latest first. -->
<script lang="ts">
  import type { LockView, Miss } from "../../../backend/generated/story";
  import { formatClock } from "../../../kit/clock";
  import { lock as words } from "../../../strings/story";
  import { spoken } from "./entries";

  let { lock }: { lock: LockView } = $props();

  function result({ entry, rightParts, costSeconds }: Miss): string {
    if (rightParts !== null) return words.rightParts(rightParts, entry.length);
    return costSeconds ? words.cost(formatClock(costSeconds * 1000)) : "";
  }
</script>

{#if lock.misses.length}
  <div>
    <h2 class="eyebrow">{words.tried}</h2>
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
