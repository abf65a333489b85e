<!-- @component A table of the manual, with its symbols drawn and its colours sampled. -->
<script lang="ts">
  import Markdown from "../../../components/Markdown.svelte";
  import Scroller from "../../../components/Scroller.svelte";
  import { t } from "../../../words";
  import type { Table } from "./pages";
  import TableCell from "./TableCell.svelte";

  let { headings, rows }: Table = $props();
  /** Symbols are read down a column, and everything else across a row. */
  const readDown = $derived(rows.flat().some(({ type }) => type === "caption"));
</script>

<Scroller label={t("ui-common-table")}>
  <table class={{ readDown }}>
    <thead>
      <tr>
        {#each headings as heading, column (column)}
          <svelte:element this={heading ? "th" : "td"}>
            <Markdown text={heading} inline />
          </svelte:element>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, at (at)}
        <tr>
          {#each row as cell, column (column)}
            <td><TableCell {cell} narrow={headings.length > 3} /></td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>

<style>
  table {
    width: 100%;
    border: 2px solid;
    border-collapse: collapse;
    text-align: center;
  }
  thead :global(th) {
    padding: 5px 2px;
    border-bottom: 2px solid;
    font-size: 0.8125rem;
  }
  td {
    padding: 6px 2px;
  }
  table:not(.readDown) td:first-child {
    border-right: 2px solid;
    font-weight: 700;
  }
  table:not(.readDown) tr:nth-child(even),
  .readDown td:nth-child(even) {
    background: var(--paper-shade);
  }
  .readDown td + td {
    border-left: 1px solid;
  }
</style>
