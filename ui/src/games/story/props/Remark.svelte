<!-- @component What a player's last move told them. It scrolls into sight, since the control may be at the screen's foot. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";

  let { text }: { text: string | undefined } = $props();

  let hasOpened = false;
  $effect(() => void (hasOpened = true));

  function reveal(slip: HTMLElement) {
    const behavior = prefersReducedMotion.current ? "instant" : "smooth";
    if (hasOpened) slip.scrollIntoView({ block: "nearest", behavior });
  }
</script>

{#key text}{#if text}<p data-testid="said" {@attach reveal}>{text}</p>{/if}{/key}

<style>
  p {
    margin-top: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-inline-start: 4px solid #b98f3a;
    border-radius: 4px;
    background: #fbf4df;
    color: #241803;
    font: italic 1rem / 1.35 var(--font-body);
    letter-spacing: 0;
    text-align: start;
    text-shadow: none;
    text-transform: none;
    -webkit-text-stroke: 0;
    box-shadow: 0 1px 4px #0005;
    scroll-margin: var(--space-3);
    animation: rise var(--slow) var(--ease);
  }
</style>
