<!-- @component The head of a part's page: what kind it is, and how it will be played. -->
<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";

  let { icon: Icon, title, detail }: { icon: LucideIcon; title: string; detail: string } = $props();
</script>

<header class="stack">
  <h2><Icon size={26} strokeWidth={1.6} aria-hidden="true" />{title}</h2>
  <p class="muted">{detail}</p>
</header>

<style>
  header {
    gap: var(--space-2);
  }
  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    font-size: min(var(--text-display), 1rem + 4cqw);
  }
  h2 > :global(svg) {
    color: var(--accent-text);
  }
  p {
    line-height: 1.35;
  }
</style>
