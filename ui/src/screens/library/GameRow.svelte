<!-- @component A game as one row: a small cover, its title, and a line about it. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import type { Card } from "../../backend/generated/protocol";
  import Cover from "../../components/Cover.svelte";
  import GameButton from "./GameButton.svelte";

  type Props = { card: Card; detail: string; testid: string; onclick: () => void };
  let { card, detail, testid, onclick }: Props = $props();
</script>

<GameButton theme={card.theme} {testid} {onclick}>
  <span class="row">
    <span class="cover">
      <Cover engine={card.engine} game={card.id} photo={card.cover} ratio={1.3} />
    </span>
    <span><strong>{card.title}</strong> <span class="muted">{detail}</span></span>
    <span class="go"><Play size={16} fill="currentColor" aria-hidden="true" /></span>
  </span>
</GameButton>

<style>
  .row {
    flex: 1;
    display: grid;
    grid-template-columns: min(84px, 22%) minmax(0, 1fr) 36px;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-2);
    line-height: 1.25;
  }
  .cover {
    overflow: hidden;
    border-radius: var(--radius-small);
  }
  strong {
    display: block;
    font: 700 1.0625rem/1.2 var(--font-heading);
  }
  .go {
    display: grid;
    place-items: center;
    height: 36px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
