<!-- @component A grid of squares and its key. A player can ring squares, by touch or with the arrow keys. -->
<script lang="ts">
  import type { Grid } from "../../../backend/generated/story";
  import { feedback } from "../../../kit/feedback";
  import { toggled } from "../../../kit/lists";
  import { t } from "../../../words";
  import { getDesk } from "../desk.svelte";
  import "./shades.css";

  let { grid, id, title }: { grid: Grid; id: string; title: string } = $props();

  const desk = getDesk();
  let focused = $state(0);
  const width = $derived(grid.cells[0]?.length ?? 1);
  const ringKey = $derived(`clue ${id}`);
  const rings = $derived(desk.rings[ringKey] ?? []);
  const meaningOf = (text: string) => grid.key.find(({ symbol }) => symbol === text);
  const labelOf = (text: string) => meaningOf(text)?.label ?? text;
  const spoken = (text: string) =>
    [labelOf(text), meaningOf(text)?.means].filter(Boolean).join(", ") ||
    t("ui-story-picture-empty");
  const lengthOf = (word: string) => (/\p{Extended_Pictographic}/u.test(word) ? 2 : word.length);
  const longestWord = $derived(
    Math.max(2, ...grid.cells.flat().flatMap((text) => labelOf(text).split(" ").map(lengthOf))),
  );

  function ring(square: number) {
    focused = square;
    desk.rings[ringKey] = toggled(rings, square);
    feedback("tap");
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    const squares = event.currentTarget.querySelectorAll<HTMLElement>("[aria-selected]");
    if (step) squares[focused + step]?.focus();
    else if (event.key === " " || event.key === "Enter") ring(focused);
    else return;
    event.preventDefault();
  }
</script>

<div class="sheet" style:--across={width + (grid.rows.length ? 0.6 : 0)} style:--word={longestWord}>
  <table
    role="grid"
    aria-label={t("ui-story-picture-grid", { title })}
    aria-multiselectable="true"
    {onkeydown}
  >
    <tbody>
      {#if grid.columns.length}
        <tr>
          {#if grid.rows.length}<td class="side"></td>{/if}
          {#each grid.columns as label, column (column)}<th scope="col">{label}</th>{/each}
        </tr>
      {/if}
      {#each grid.cells as cells, row (row)}
        <tr>
          {#if grid.rows.length}<th scope="row" class="side">{grid.rows[row]}</th>{/if}
          {#each cells as text, column (column)}
            <td
              role="gridcell"
              class="square"
              data-shade={meaningOf(text)?.shade}
              aria-label={spoken(text)}
              aria-selected={rings.includes(row * width + column)}
              tabindex={row * width + column === focused ? 0 : -1}
              onfocus={() => (focused = row * width + column)}
              onclick={() => ring(row * width + column)}
            >
              {#if labelOf(text)}<span>{labelOf(text)}</span>{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <ul class="plain">
    {#each grid.key as { means, shade, label }, index (index)}
      <li><span class="swatch" data-shade={shade}><span>{label}</span></span>{means}</li>
    {/each}
    <li class="tip" aria-hidden="true">{t("ui-story-picture-ringing")}</li>
  </ul>
</div>

<style>
  .sheet {
    container-type: inline-size;
    font: 1rem / 1.1 var(--font-body);
    letter-spacing: 0;
    text-transform: none;
    -webkit-text-stroke: 0;
  }
  table {
    --square: min(100cqw / var(--across), max(52px, var(--word) * 14px));
    width: calc(var(--square) * var(--across));
    max-width: 100%;
    margin-inline: auto;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: min(22px, (var(--square) - 3px) / var(--word) * 1.55);
    font-weight: 700;
    text-align: center;
  }
  th {
    padding: 2px 0;
    font-size: min(0.875rem, 1em);
  }
  .side {
    width: calc(var(--square) * 0.6);
  }
  .square {
    position: relative;
    height: min(var(--square), 68px);
    padding: 0;
    background-color: var(--ground);
    border: 1px solid color-mix(in srgb, currentColor 55%, var(--ground));
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  .square:focus-visible {
    z-index: 1;
    outline: 3px solid #d4351c;
    outline-offset: 0;
  }
  [aria-selected="true"]::after {
    content: "";
    position: absolute;
    inset: 2px;
    border: 3px solid #d4351c;
    border-radius: 48% 54% 50% 46%;
    box-shadow: 0 0 0 1px #fff9;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2) var(--space-4);
    margin-top: var(--space-3);
  }
  li {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .swatch {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 26px;
    min-height: 26px;
    border: 1px solid;
    font-weight: 700;
  }
  .tip {
    justify-content: center;
    width: 100%;
    font-size: var(--text-small);
    font-style: italic;
  }
</style>
