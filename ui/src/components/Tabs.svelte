<!-- @component A row of tabs with arrow-key movement. Its children, if any, are the selected tab's panel. -->
<script lang="ts" generics="Id extends string | number">
  import type { Snippet } from "svelte";
  import { feedback } from "../kit/feedback";

  interface Props {
    label: string;
    tabs: { id: Id; label: string }[];
    selected: Id;
    onselect?: (id: Id) => void;
    children?: Snippet;
  }

  let { label, tabs, selected = $bindable(), onselect, children }: Props = $props();
  const uid = $props.id();
  const position = $derived(tabs.findIndex((tab) => tab.id === selected));

  function select(index: number) {
    const tab = tabs.at(index % tabs.length);
    if (!tab) return;
    selected = tab.id;
    onselect?.(tab.id);
    feedback("tap");
    document.getElementById(`${uid}-${tabs.indexOf(tab)}`)?.focus();
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const rightward = getComputedStyle(event.currentTarget).direction === "rtl" ? -1 : 1;
    const [left, right] = [position - rightward, position + rightward];
    const to = { ArrowLeft: left, ArrowRight: right, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    select(to);
  }
</script>

<div class="tabs" role="tablist" aria-label={label}>
  {#each tabs as tab, index (tab.id)}
    <button
      type="button"
      role="tab"
      id="{uid}-{index}"
      aria-selected={index === position}
      tabindex={index === Math.max(position, 0) ? 0 : -1}
      data-testid="tab-{tab.id}"
      onclick={() => select(index)}
      {onkeydown}
    >
      {tab.label}
    </button>
  {/each}
</div>
{#if children}
  <div role="tabpanel" aria-labelledby="{uid}-{position}">{@render children()}</div>
{/if}

<style>
  .tabs {
    display: flex;
    flex: none;
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
    scrollbar-width: none;
  }
  button {
    flex: 1 0 auto;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0 var(--space-3);
    color: var(--muted);
    font-weight: 700;
    outline-offset: -3px;
  }
  [aria-selected="true"] {
    color: var(--accent-text);
    box-shadow: inset 0 -3px 0 currentColor;
  }
</style>
