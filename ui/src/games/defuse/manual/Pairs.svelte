<!-- @component A long look-up table, such as the Morse alphabet, set in columns. -->
<script lang="ts">
  import type { Cell } from "./pages";
  import TableCell from "./TableCell.svelte";

  let { rows }: { rows: Cell[][] } = $props();
  const isAlphabet = $derived(rows.every(([, value]) => value?.type === "marks"));
</script>

<dl class={{ isAlphabet }}>
  {#each rows as [name, value], at (at)}
    {#if name && value}
      <div>
        <dt><TableCell cell={name} /></dt>
        <dd><TableCell cell={value} /></dd>
      </div>
    {/if}
  {/each}
</dl>

<style>
  dl {
    columns: 7.2rem;
    column-gap: 18px;
    column-rule: 1px solid var(--ink-muted);
    font-family: var(--font-mono);
  }
  div {
    display: flex;
    gap: 1.5ch;
    padding: 2px 0;
    border-bottom: 1px dotted var(--ink-muted);
    break-inside: avoid;
  }
  dt {
    font-weight: 700;
  }
  .isAlphabet {
    columns: 4.9rem;
    column-gap: 12px;
  }
  .isAlphabet div {
    gap: 7px;
  }
</style>
