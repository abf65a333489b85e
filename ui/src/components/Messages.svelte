<!-- @component The page's live regions and its toast. -->
<script lang="ts">
  import { messages } from "../kit/messages.svelte";
</script>

<div class="visually-hidden" aria-live="polite" data-testid="announcer">
  {#each messages.spoken as { id, text } (id)}<p>{text}</p>{/each}
</div>
<div class="toasts" role="status">
  {#if messages.toast}
    {#key messages.toast.id}<p data-testid="toast">{messages.toast.text}</p>{/key}
  {/if}
</div>

<style>
  .toasts {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + 60px) var(--space-4) auto;
    z-index: 100;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }
  .toasts p {
    max-width: min(100%, 28rem);
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
    box-shadow: var(--shadow);
    animation: rise var(--slow) var(--ease);
  }
</style>
