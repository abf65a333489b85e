<!-- @component Draws Markdown tokens as elements. A link or an image leaves only its words. -->
<script lang="ts">
  import type { Token } from "marked";
  import { directionOf } from "../../kit/direction";
  import { t } from "../../words";
  import Scroller from "../Scroller.svelte";
  import { decodeEntities, known, typedMarks } from "./tokens";

  let { tokens, topHeading }: { tokens: Token[]; topHeading: number } = $props();
</script>

{#snippet draw(list: Token[] | undefined)}
  {#each known(list) as token, index (index)}
    {#if token.type === "paragraph"}
      <p dir={directionOf(token.raw)}>{@render draw(token.tokens)}</p>
    {:else if token.type === "heading"}
      <svelte:element
        this={`h${Math.min(6, topHeading + token.depth)}`}
        dir={directionOf(token.raw)}
      >
        {@render draw(token.tokens)}
      </svelte:element>
    {:else if token.type === "strong" || token.type === "em" || token.type === "del"}
      <svelte:element this={token.type}>{@render draw(token.tokens)}</svelte:element>
    {:else if token.type === "blockquote"}
      <blockquote dir={directionOf(token.raw)}>{@render draw(token.tokens)}</blockquote>
    {:else if token.type === "list"}
      {const marks = $derived(typedMarks(token))}
      <svelte:element
        this={token.ordered ? "ol" : "ul"}
        start={token.start === "" ? null : token.start}
        class={{ typed: marks }}
        dir={directionOf(token.raw)}
      >
        {#each token.items as item, row (row)}
          <li>
            {#if marks}
              <span class="mark">{marks[row]}</span>
              <div>{@render draw(item.tokens)}</div>
            {:else}
              {@render draw(item.tokens)}
            {/if}
          </li>
        {/each}
      </svelte:element>
    {:else if token.type === "table"}
      <Scroller label={t("ui-common-table")}>
        <table dir={directionOf(token.raw)}>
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
      <Scroller label={t("ui-common-code-block")}><pre>{token.text}</pre></Scroller>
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
