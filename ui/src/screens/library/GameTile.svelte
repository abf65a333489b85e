<!-- @component A game's box on the shelf, in its own colours. -->
<script lang="ts">
  import type { Card } from "../../backend/generated/protocol";
  import Cover from "../../components/Cover.svelte";
  import { t } from "../../words";
  import Facts from "./Facts.svelte";
  import GameButton from "./GameButton.svelte";

  interface Props {
    card: Card;
    /** Words for an endless game, which borrows the colours of `card`. */
    endless?: { title: string; tagline: string };
    ribbon?: string;
    testid: string;
    onclick: () => void;
  }

  let { card, endless, ribbon, testid, onclick }: Props = $props();
  const { title, tagline } = $derived(endless ?? card);
</script>

<GameButton theme={card.theme} {testid} {onclick}>
  <Cover
    engine={card.engine}
    game={endless ? "default" : card.id}
    photo={endless ? undefined : card.cover}
  />
  <span class="words">
    <span class="eyebrow">{t("ui-library-engine", { engine: card.engine })}</span>
    <strong>{title}</strong>
    <span class="tagline muted">{tagline}</span>
    {#if !endless}<Facts {card} />{/if}
  </span>
  {#if ribbon}<span class="ribbon">{ribbon}</span>{/if}
</GameButton>

<style>
  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-3);
  }
  .eyebrow {
    font-size: 0.75rem;
  }
  strong {
    font: 700 var(--text-large) / 1.15 var(--font-heading);
  }
  .tagline {
    flex: 1;
    margin-bottom: var(--space-1);
    line-height: 1.25;
  }
  .ribbon {
    position: absolute;
    top: var(--space-2);
    inset-inline-start: 0;
    padding: 2px 10px;
    border-start-end-radius: 10px;
    border-end-end-radius: 10px;
    background: var(--paper);
    color: var(--ink);
    font-size: var(--text-small);
    font-weight: 700;
  }
</style>
