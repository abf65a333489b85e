<!-- @component The two keyholes of a split lock, and whose half is in. -->
<script lang="ts">
  import type { LockView } from "../../../backend/generated/story";
  import { t } from "../../../words";
  import Keyhole from "./Keyhole.svelte";

  let { lock, partner }: { lock: LockView; partner: string } = $props();
</script>

{#snippet half(who: string, turned: boolean)}
  <li class={{ turned }}>
    <Keyhole {turned} /><span>{t("ui-story-lock-half", { who, isIn: turned })}</span>
  </li>
{/snippet}

<ul class="plain" data-testid="halves">
  {@render half(t("ui-story-lock-you"), lock.mine !== null)}
  {@render half(partner, lock.theirs !== null)}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2) 0;
  }
  li {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    min-width: 0;
    padding: var(--space-1) var(--space-2);
    border-radius: 16px;
    font-size: var(--text-small);
    font-weight: 700;
    box-shadow: inset 0 0 0 1.5px #4a351066;
    transition: background-color var(--slow);
  }
  span {
    min-width: 0;
  }
  .turned {
    background: var(--ink);
    color: var(--brass);
  }
</style>
