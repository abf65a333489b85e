<!-- @component Slips of paper to put in order, a step at a time. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import { tick } from "svelte";
  import { flip } from "svelte/animate";
  import { prefersReducedMotion } from "svelte/motion";
  import type { Choice } from "../../../backend/generated/story";
  import Button from "../../../components/Button.svelte";
  import { announce } from "../../../kit/messages.svelte";
  import { lock as words } from "../../../strings/story";

  interface Props {
    options: Choice[];
    order: string[];
    onchange: (order: string[]) => void;
  }

  let { options, order, onchange }: Props = $props();

  const slips = $derived(order.flatMap((id) => options.filter((option) => option.id === id)));

  async function move(slip: Choice, to: number, button: HTMLElement) {
    if (to < 0 || to >= order.length) return;
    const others = order.filter((id) => id !== slip.id);
    onchange([...others.slice(0, to), slip.id, ...others.slice(to)]);
    announce(words.moved(slip.label, to + 1));
    await tick();
    button.focus();
  }
</script>

<ol class="plain stack">
  {#each slips as slip, place (slip.id)}
    <li animate:flip={{ duration: prefersReducedMotion.current ? 0 : 180 }}>
      <b aria-hidden="true">{place + 1}</b>
      <span>{slip.label}</span>
      <Button
        icon={ChevronUp}
        label={words.moveUp(slip.label)}
        aria-disabled={place === 0}
        data-testid="up-{slip.id}"
        onclick={(event) => move(slip, place - 1, event.currentTarget)}
      />
      <Button
        icon={ChevronDown}
        label={words.moveDown(slip.label)}
        aria-disabled={place === slips.length - 1}
        onclick={(event) => move(slip, place + 1, event.currentTarget)}
      />
    </li>
  {/each}
</ol>

<style>
  ol {
    gap: var(--space-2);
  }
  li {
    --raised: var(--paper-shade);
    --text: var(--ink);
    --line: transparent;
    --focus: var(--ink);
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border-radius: var(--radius-small);
    background: var(--paper);
    color: var(--ink);
    line-height: 1.25;
  }
  b {
    min-width: 1.2em;
    font-size: var(--text-large);
  }
  span {
    flex: 1;
    min-width: 0;
  }
  li :global([aria-disabled="true"]) {
    opacity: 0.3;
  }
</style>
