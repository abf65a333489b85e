<!-- @component A game's box on the shelf, in its own colours. -->
<script lang="ts">
  import type { Card } from "../../backend/generated/protocol";
  import Cover from "../../components/Cover.svelte";
  import { feedback } from "../../kit/feedback";
  import { themed } from "../../kit/theme";
  import { kindName } from "../../strings/library";
  import Facts from "./Facts.svelte";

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

<button
  type="button"
  {@attach themed(card.theme)}
  data-testid={testid}
  onclick={() => {
    feedback("tap");
    onclick();
  }}
>
  <Cover engine={card.engine} game={endless ? "default" : card.id} />
  <span class="words">
    <span class="eyebrow">{kindName(card.engine)}</span>
    <strong>{title}</strong>
    <span class="tagline muted">{tagline}</span>
    {#if !endless}<Facts {card} />{/if}
  </span>
  {#if ribbon}<span class="ribbon">{ribbon}</span>{/if}
</button>

<style>
  button {
    --focus: var(--brass);
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: stretch;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
    text-align: start;
    box-shadow:
      0 4px 0 color-mix(in srgb, var(--primary) 70%, #000),
      var(--shadow);
    transition: transform var(--quick) var(--ease);
  }
  @media (hover: hover) {
    button:hover {
      transform: translateY(-3px);
    }
  }
  button:active {
    transform: scale(0.98);
  }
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
    font-size: var(--text-small);
    line-height: 1.3;
  }
  .ribbon {
    position: absolute;
    top: var(--space-2);
    left: 0;
    padding: 2px 10px;
    border-radius: 0 10px 10px 0;
    background: var(--paper);
    color: var(--ink);
    font-size: var(--text-small);
    font-weight: 700;
  }
</style>
