<!-- @component Tells a player who is reading that their partner is waiting at the lock. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import type { View } from "../../backend/generated/story";
  import { hints, lock } from "../../strings/story";
  import { getDesk } from "./desk.svelte";

  let { view, partner }: { view: View; partner: string } = $props();

  const desk = getDesk();
  const news = $derived.by(() => {
    if (view.hints.partnerAsked) return hints.partnerAsked(partner);
    if (!view.lock.theirs) return null;
    return view.lock.input.type === "split" ? lock.halfIsIn(partner) : lock.proposed(partner);
  });
</script>

<div role="status">
  {#if news}
    <button type="button" data-testid="nudge" onclick={() => (desk.pane = "lock")}>
      <span>{news}</span>
      <ArrowRight size={20} aria-hidden="true" />
    </button>
  {/if}
</div>

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    width: 100%;
    min-height: var(--target);
    padding: var(--space-1) var(--space-4);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
    outline-color: var(--on-accent);
    outline-offset: -5px;
    animation: rise var(--slow) var(--ease);
  }
  span {
    min-width: 0;
  }
</style>
