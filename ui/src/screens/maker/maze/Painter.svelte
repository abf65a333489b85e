<!-- @component A maze to paint on, by finger, mouse or arrow keys. -->
<script lang="ts">
  import { feedback } from "../../../kit/feedback";
  import { announce } from "../../../kit/messages.svelte";
  import type { ElementPointerEvent } from "../../../kit/pointer";
  import { t } from "../../../words";
  import Tile from "./Tile.svelte";
  import { between, type Cell, type Rows } from "./tiles";
  import { tileName } from "./tileWords";

  interface Props {
    rows: Rows;
    landmarks: Record<string, string>;
    /** The tiles that the proof has found fault with. */
    marked: Cell[];
    /** Whether a stroke paints all that it crosses. */
    spreads: boolean;
    /** All calls for one stroke have the same name. */
    onpaint: (cells: Cell[], stroke: string) => void;
  }

  let { rows, landmarks, marked, spreads, onpaint }: Props = $props();

  const SIDE = 24;
  const width = $derived(Math.max(1, ...rows.map((row) => row.length)));
  let cursor = $state<Cell>({ row: 0, column: 0 });
  let stroke = "";

  const clamped = (row: number, column: number): Cell => ({
    row: Math.max(0, Math.min(rows.length - 1, Math.floor(row))),
    column: Math.max(0, Math.min(width - 1, Math.floor(column))),
  });

  function cellAt({ currentTarget, clientX, clientY }: ElementPointerEvent): Cell {
    const box = currentTarget.getBoundingClientRect();
    return clamped(
      ((clientY - box.top) / box.height) * rows.length,
      ((clientX - box.left) / box.width) * width,
    );
  }

  function onpointerdown(event: ElementPointerEvent) {
    if (!event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    [cursor, stroke] = [cellAt(event), `stroke ${event.timeStamp}`];
    feedback("step");
    onpaint([cursor], stroke);
  }

  function onpointermove(event: ElementPointerEvent) {
    if (!stroke || !spreads || !event.isPrimary) return;
    const cells = between(cursor, cellAt(event));
    cursor = cellAt(event);
    if (cells.length > 0) onpaint(cells, stroke);
  }

  function onkeydown(event: KeyboardEvent) {
    const way = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
    const [down, across] = way[event.key as keyof typeof way] ?? [];
    if (down !== undefined && across !== undefined)
      cursor = clamped(cursor.row + down, cursor.column + across);
    else if (event.key === " " || event.key === "Enter") onpaint([cursor], "");
    else return;
    event.preventDefault();
    const tile = rows[cursor.row]?.[cursor.column] ?? "#";
    const name = tileName(tile);
    announce(t("ui-maker-tile-at", { name, row: cursor.row + 1, column: cursor.column + 1 }));
  }

  const centre = ({ row, column }: Cell) =>
    `translate(${(column + 0.5) * SIDE} ${(row + 0.5) * SIDE})`;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<svg
  viewBox="0 0 {width * SIDE} {rows.length * SIDE}"
  style:--ratio={width / rows.length}
  role="application"
  aria-label={t("ui-maker-painter")}
  tabindex="0"
  data-testid="painter"
  data-repeats
  {onpointerdown}
  {onpointermove}
  onlostpointercapture={() => (stroke = "")}
  {onkeydown}
>
  {#each rows as tiles, row (row)}
    {#each tiles as tile, column (column)}
      <g transform={centre({ row, column })}><Tile {tile} {landmarks} /></g>
    {/each}
  {/each}
  {#each marked as cell, at (at)}<circle class="fault" r="12" transform={centre(cell)} />{/each}
  <rect class="cursor" x="-11" y="-11" width="22" height="22" transform={centre(cursor)} />
</svg>

<style>
  svg {
    display: block;
    width: min(100%, 48vh * var(--ratio));
    margin-inline: auto;
    border-radius: var(--radius-small);
    box-shadow: var(--shadow);
    cursor: crosshair;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .fault,
  .cursor {
    fill: none;
    stroke: #d4351c;
    stroke-width: 2.5;
  }
  .cursor {
    stroke: #1d6fd4;
    visibility: hidden;
  }
  svg:focus-visible .cursor {
    visibility: visible;
  }
</style>
