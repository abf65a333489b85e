<!-- @component Draws Markdown tokens as elements. A link or an image leaves only its words. -->
<script lang="ts">
  import type { Token } from "marked";
  import { common } from "../../strings/common";
  import Scroller from "../Scroller.svelte";
  import { decodeEntities, known } from "./tokens";

  let { tokens, topHeading }: { tokens: Token[]; topHeading: number } = $props();
</script>

{#snippet draw(list: Token[] | undefined)}
  {#each known(list) as token, index (index)}
    {#if token.type === "paragraph"}
      <p>{@render draw(token.tokens)}</p>
    {:else if token.type === "heading"}
      <svelte:element this={`h${Math.min(6, topHeading + token.depth)}`}>
        {@render draw(token.tokens)}
      </svelte:element>
    {:else if token.type === "strong" || token.type === "em" || token.type === "del" || token.type === "blockquote"}
      <svelte:element this={token.type}>{@render draw(token.tokens)}</svelte:element>
    {:else if token.type === "list"}
      <svelte:element
        this={token.ordered ? "ol" : "ul"}
        start={token.start === "" ? null : token.start}
      >
        {#each token.items as item, row (row)}<li>{@render draw(item.tokens)}</li>{/each}
      </svelte:element>
    {:else if token.type === "table"}
      <Scroller label={common.table}>
        <table>
          <thead>
            <tr>
              {#each token.header as cell, column (column)}
                <svelte:element this={cell.text ? "th" : "td"} style:text-align={cell.align}>
                  {@render draw(cell.tokens)}
                </svelte:element>
              {/each}
            </tr>
          </thead>
          <tbody>
            {#each token.rows as cells, row (row)}
              <tr>
                {#each cells as cell, column (column)}
                  <td style:text-align={cell.align}>{@render draw(cell.tokens)}</td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </Scroller>
    {:else if token.type === "code"}
      <Scroller label={common.codeBlock}><pre>{token.text}</pre></Scroller>
    {:else if token.type === "codespan"}
      <code>{token.text}</code>
    {:else if token.type === "br"}
      <br />
    {:else if token.type === "hr"}
      <hr />
    {:else if token.type === "checkbox"}
      {token.checked ? "☑ " : "☐ "}
    {:else if token.type === "escape"}
      {token.text}
    {:else if "tokens" in token && token.tokens}
      {@render draw(token.tokens)}
    {:else if token.type === "text"}
      {decodeEntities(token.raw)}
    {:else if token.type !== "space"}
      {token.raw}
    {/if}
  {/each}
{/snippet}

{@render draw(tokens)}
