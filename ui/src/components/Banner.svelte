<!-- @component A strip across the top of the window, for news that stays true for a while. -->
<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import type { Snippet } from "svelte";

  type Props = { icon: LucideIcon; testid: string; children: Snippet; action?: Snippet };
  let { icon: Icon, testid, children, action }: Props = $props();
</script>

<div class="banner" data-testid={testid}>
  <Icon size={20} aria-hidden="true" />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (long news scrolls) -->
  <div class="words" role="alert" tabindex="0">{@render children()}</div>
  {@render action?.()}
</div>

<style>
  .banner {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: end;
    align-items: center;
    gap: 0 var(--space-3);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
    background: var(--paper);
    color: var(--ink);
    line-height: 1.25;
    --focus: var(--ink);
  }
  .words {
    /* In large text the action goes underneath, rather than squeeze a word in two. */
    flex: 1 1 7em;
    min-width: 0;
    max-height: 30vh;
    padding-block: var(--space-2);
    overflow-y: auto;
  }
</style>
