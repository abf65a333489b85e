<!-- @component What a cell of the manual holds: a symbol drawn, a colour sampled, flashes or text. -->
<script lang="ts">
  import Markdown from "../../../components/Markdown.svelte";
  import Glyph from "../drawings/Glyph.svelte";
  import Marks from "../drawings/Marks.svelte";
  import { paint } from "../paints";
  import type { Cell } from "./pages";

  /** In a narrow column, a colour's sample goes above its name. */
  let { cell, narrow = false }: { cell: Cell; narrow?: boolean } = $props();
</script>

{#if cell.type === "caption"}
  <Glyph caption={cell.caption} size={28} />
{:else if cell.type === "paint"}
  <i class={{ narrow }} style:background={paint(cell.color).surface}></i>{cell.name}
{:else if cell.type === "marks"}
  <Marks code={cell.code} />
{:else}
  <Markdown text={cell.text} inline />
{/if}

<style>
  i {
    display: inline-block;
    width: 18px;
    height: 18px;
    margin-right: 6px;
    border: 1px solid;
    border-radius: 4px;
    vertical-align: -3px;
  }
  .narrow {
    display: block;
    width: 36px;
    height: 12px;
    margin: 2px auto 0;
  }
</style>
