<!-- @component The letters of the gifts that have been won, to read again. -->
<script lang="ts">
  import MailOpen from "@lucide/svelte/icons/mail-open";
  import type { Card } from "../../backend/generated/protocol";
  import Option from "../../components/Option.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { t } from "../../words";
  import Letter from "./Letter.svelte";

  let { cards }: { cards: Card[] } = $props();

  let chosen = $state("");
  const card = $derived(cards.find(({ id }) => id === chosen));
</script>

<div class="stack">
  {#each cards as { id, title, gift } (id)}
    {#if gift?.letter}
      <Option
        icon={MailOpen}
        title={t("ui-gift-letter-from", { from: gift.from })}
        detail={title}
        testid="read-letter"
        onclick={() => (chosen = id)}
      />
    {/if}
  {/each}
</div>

{#if card?.gift?.letter}
  <Sheet title={card.title} onclose={() => (chosen = "")} testid="letter-sheet">
    <Letter letter={card.gift.letter} />
  </Sheet>
{/if}
