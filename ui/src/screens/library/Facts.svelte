<!-- @component How long a game takes, how hard it is, and how many of its keys are won. -->
<script lang="ts">
  import KeyRound from "@lucide/svelte/icons/key-round";
  import type { Card } from "../../backend/generated/protocol";
  import { t } from "../../words";
  import { keysWon } from "./order";

  let { card }: { card: Card } = $props();
  const won = $derived(keysWon(card));
</script>

<span class="facts">
  <span>
    {t("ui-library-minutes", { minutes: card.estimatedMinutes })} · {t(
      "ui-library-difficulty-name",
      { level: card.difficulty },
    )}
  </span>
  {#if won > 0}
    <span
      class="keys"
      role="img"
      aria-label={t("ui-common-keys-won", { won, all: card.keys.length })}
    >
      <KeyRound size={14} aria-hidden="true" />{won}/{card.keys.length}
    </span>
  {/if}
</span>

<style>
  .facts {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 var(--space-2);
    font-size: var(--text-small);
    font-weight: 700;
  }
  .keys {
    display: inline-flex;
    align-items: center;
    gap: 3px;
    color: var(--accent-text);
  }
</style>
