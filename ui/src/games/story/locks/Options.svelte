<!-- @component Options to pick one of, with a tag on the partner's pick and this player's marks from the case board. -->
<script lang="ts">
  import type { Choice } from "../../../backend/generated/story";
  import RadioCards from "../../../components/RadioCards.svelte";
  import { getDesk } from "../desk.svelte";

  interface Props {
    label: string;
    options: Choice[];
    partner: string;
    chosen: string | undefined;
    theirs: string | undefined;
    onchoose: (id: string) => void;
  }

  let { label, options, partner, chosen, theirs, onchoose }: Props = $props();

  const desk = getDesk();
</script>

<RadioCards {label} {options} {chosen} {onchoose} testid="option">
  {#snippet children({ id, label: words })}
    <span class="words" data-mark={desk.verdicts[id]}>{words}</span>
    {#if id === theirs}<span class="tag" data-testid="their-pick">{partner}</span>{/if}
  {/snippet}
</RadioCards>

<style>
  .words {
    flex: 1;
    min-width: 0;
  }
  [data-mark="crossed"] {
    color: var(--muted);
    text-decoration: line-through 2px var(--bad);
  }
  [data-mark="circled"] {
    text-decoration: underline wavy 1.5px var(--accent-text);
    text-underline-offset: 4px;
  }
  .tag {
    max-width: 30%;
    padding: 2px 10px;
    overflow: hidden;
    border-radius: 12px;
    background: var(--primary);
    color: var(--on-primary);
    font-size: var(--text-small);
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
    animation: rise var(--slow) var(--spring);
  }
</style>
