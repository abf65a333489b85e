<!-- @component A table of the manual, with its symbols drawn and its colours sampled. -->
<script lang="ts">
  import Markdown from "../../../components/Markdown.svelte";
  import Scroller from "../../../components/Scroller.svelte";
  import { t } from "../../../words";
  import Glyph from "../modules/keypad/Glyph.svelte";
  import { isPaint, paint } from "../paints";
  import { readCaption } from "../modules/keypad/symbols";
  import type { Table } from "./pages";

  let { headings, rows }: Table = $props();
  const isDrawn = (cell: string) => readCaption(cell).Drawing !== undefined;
  /** Symbols are read down a column, and everything else across a row. */
  const readDown = $derived(rows.flat().some(isDrawn));
</script>

<Scroller label={t("ui-common-table")}>
  <table class={{ readDown, wide: headings.length > 3 }}>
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
            <td>
              {#if isDrawn(cell)}
                <Glyph caption={cell} size={28} />
              {:else if isPaint(cell)}
                <i style:background={paint(cell).surface}></i>{cell}
              {:else}
                <Markdown text={cell} inline />
              {/if}
            </td>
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
  i {
    display: inline-block;
    width: 18px;
    height: 18px;
    margin-right: 6px;
    border: 1px solid;
    border-radius: 4px;
    vertical-align: -3px;
  }
  .wide i {
    display: block;
    width: 36px;
    height: 12px;
    margin: 2px auto 0;
  }
</style>
