<!-- @component A screen's one large statement, with a line under it and perhaps the emblem above. -->
<script lang="ts">
  import Emblem from "./key/Emblem.svelte";

  type Props = { title: string; detail?: string | null; emblem?: boolean; level?: 1 | 2 };
  let { title, detail, emblem = false, level = 2 }: Props = $props();
</script>

<div class="stack headline">
  {#if emblem}<div class="emblem"><Emblem /></div>{/if}
  <svelte:element this={`h${level}`} class="title">{title}</svelte:element>
  {#if detail}<p class="muted">{detail}</p>{/if}
</div>

<style>
  .headline {
    text-align: center;
  }
  .emblem {
    width: clamp(90px, 19vh, 170px);
    margin: var(--space-4) auto var(--space-2);
  }
  @media (max-height: 620px) {
    .emblem {
      display: none;
    }
  }
  .title {
    position: relative;
    font-size: min(var(--text-display), 1rem + 4.5cqw);
  }
  p {
    text-wrap: balance;
  }
</style>
