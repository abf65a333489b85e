<!-- @component The four digits that both screens show before a guest is let in. -->
<script lang="ts">
  let { digits }: { digits: string } = $props();
</script>

<p data-testid="digits">
  {#each digits as digit, index (index)}<span>{digit}</span>{/each}
</p>

<style>
  p {
    text-align: center;
    white-space: nowrap;
  }
  span {
    display: inline-block;
    width: 58px;
    margin-inline: var(--space-1);
    border-radius: var(--radius-small);
    background: var(--paper);
    color: var(--ink);
    font: 700 44px/76px var(--font-mono);
    box-shadow: var(--bevel);
  }
</style>
