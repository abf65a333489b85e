<!-- @component Tells a player who is reading that one of the two is waiting at the lock. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import type { View } from "../../backend/generated/story";
  import { feedback } from "../../kit/feedback";
  import { t } from "../../words";
  import { getDesk } from "./desk.svelte";
  import { awaitedMove, partnersMove } from "./lockStatus";

  let { view, partner }: { view: View; partner: string } = $props();

  const desk = getDesk();
  const call = $derived(
    view.hints.partnerAsked
      ? t("ui-story-hints-partner-asked", { partner })
      : partnersMove(view.lock, partner),
  );
  const wait = $derived(
    view.hints.iAsked
      ? t("ui-story-hints-waiting", { partner })
      : view.lock.mine && awaitedMove(view.lock, partner),
  );

  function goToTheLock() {
    feedback("tap");
    desk.pane = "lock";
  }
</script>

<div role="status">
  {#if call ?? wait}
    <button type="button" class={{ call }} data-testid="nudge" onclick={goToTheLock}>
      <span>{call ?? wait}</span>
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
    background: var(--raised);
    font-weight: 700;
    outline-color: currentColor;
    outline-offset: -5px;
    animation: rise var(--slow) var(--ease);
  }
  .call {
    background: var(--accent);
    color: var(--on-accent);
  }
  span {
    min-width: 0;
  }
</style>
