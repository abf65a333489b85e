<!-- @component The live regions and the toast. A modal sheet silences the page under it, so each has its own, and the newest speaks. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { messages } from "../kit/messages.svelte";

  const id = $props.id();

  onMount(() => {
    messages.outlets.push(id);
    return () => messages.outlets.splice(messages.outlets.indexOf(id), 1);
  });
  const speaking = $derived(messages.outlets.at(-1) === id);
</script>

<div class="visually-hidden" aria-live="polite" data-testid={speaking ? "announcer" : undefined}>
  {#each speaking ? messages.spoken : [] as { id, text } (id)}<p>{text}</p>{/each}
</div>
<div class="toasts" aria-live="polite">
  {#if speaking && messages.toast}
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
