<!-- @component One maze: the map, the brushes, and whether the proof holds. -->
<script lang="ts">
  import Choice from "../../../components/Choice.svelte";
  import { feedback } from "../../../kit/feedback";
  import { t } from "../../../words";
  import { getDraft } from "../draft.svelte";
  import Field from "../fields/Field.svelte";
  import More from "../fields/More.svelte";
  import Problems from "../fields/Problems.svelte";
  import Tick from "../fields/Tick.svelte";
  import type { Path } from "../gameText";
  import Painter from "./Painter.svelte";
  import Tile from "./Tile.svelte";
  import {
    BRUSHES,
    type Cell,
    landmarksOn,
    nameOf,
    painted,
    pieceOf,
    readRows,
    resized,
    type Rows,
    writeRows,
  } from "./tiles";
  import { tileEffect, tileName } from "./tileWords";

  let { path }: { path: Path } = $props();

  const SIDES = [7, 9, 11, 13];
  const draft = getDraft();
  const group = $props.id();
  let brush = $state<string>(".");
  const at = (...steps: string[]) => [...path, ...steps];
  const rows = $derived(readRows(draft.text(at("map"))));
  const digits = $derived(landmarksOn(rows));
  const usualName = (digit: string) => t("ui-maker-new-landmark", { digit: Number(digit) });
  const landmarks = $derived(
    Object.fromEntries(
      [..."123", ...digits].map((digit) => [
        digit,
        draft.text(at("landmarks", digit)) || usualName(digit),
      ]),
    ),
  );
  const faults = $derived(draft.problemsIn(at("map")));
  const marked = $derived(
    faults.flatMap(({ text }) => {
      const { row, column } = text?.args ?? {};
      return typeof row === "number" && typeof column === "number"
        ? { row: row - 1, column: column - 1 }
        : [];
    }),
  );

  /** A landmark has a name for just as long as it is on the map. */
  function setRows(next: Rows, stroke = "") {
    if (writeRows(next) === writeRows(rows)) return;
    const [before, after] = [digits, landmarksOn(next)];
    draft.edit((yaml) => {
      yaml.set(at("map"), writeRows(next));
      for (const digit of before)
        if (!after.includes(digit)) yaml.set(at("landmarks", digit), undefined);
      for (const digit of after)
        if (!before.includes(digit)) yaml.set(at("landmarks", digit), usualName(digit));
    }, stroke);
  }

  const paint = (cells: Cell[], stroke: string) =>
    setRows(
      cells.reduce((map, cell) => painted(map, cell, brush), rows),
      stroke,
    );
</script>

<div class="stack">
  <Painter {rows} {landmarks} {marked} spreads={brush === "#" || brush === "."} onpaint={paint} />
  <fieldset>
    <legend class="visually-hidden">{t("ui-maker-brushes")}</legend>
    {#each BRUSHES as tile (tile)}
      <label class={{ chosen: tile === brush }} title={tileName(tile)}>
        <input
          class="covering"
          type="radio"
          name={group}
          checked={tile === brush}
          aria-label={tileName(tile)}
          data-testid="brush-{pieceOf(tile) ?? nameOf(tile)}"
          onchange={() => (feedback("tap"), (brush = tile))}
        />
        <svg viewBox="-12 -12 24 24" aria-hidden="true"><Tile {tile} {landmarks} /></svg>
      </label>
    {/each}
  </fieldset>
  <p class="muted"><b>{tileName(brush)}.</b> {tileEffect(brush)}</p>
  <Problems path={at("map")} most={1} />
  {#if faults.length === 0}<p class="sound" data-testid="maze-sound">
      {t("ui-maker-maze-sound")}
    </p>{/if}
</div>
<Choice
  label={t("ui-maker-size")}
  options={SIDES.map((value) => ({ value, label: `${value} × ${value}` }))}
  value={rows.length}
  onchange={(side) => setRows(resized(rows, side))}
  testid="size"
/>
{#each digits as digit (digit)}
  <Field
    path={at("landmarks", digit)}
    label={t("ui-maker-tile", { name: "landmark", tile: digit })}
    max={60}
  />
{/each}
<More title={t("ui-maker-harder")} paths={[at("timeSeconds"), at("oil")]} testid="harder">
  <Tick
    label={t("ui-maker-no-compass")}
    note={t("ui-maker-no-compass-note")}
    checked={draft.is(at("explorer"), "relative")}
    testid="no-compass"
    onchange={(checked) => draft.set(at("explorer"), checked ? "relative" : undefined)}
  />
  <Field path={at("timeSeconds")} label={t("ui-maker-time-limit")} type="number" />
  <Field path={at("oil")} label={t("ui-maker-oil")} type="number" />
</More>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(46px, 1fr));
    gap: var(--space-1);
  }
  label {
    position: relative;
    padding: 3px;
    border: 2px solid transparent;
    border-radius: 10px;
  }
  .chosen {
    border-color: var(--accent-text);
    background: var(--accent);
  }
  svg {
    display: block;
    border-radius: 5px;
  }
  input {
    inset: -2px;
    width: calc(100% + 4px);
    height: calc(100% + 4px);
  }
  p {
    line-height: 1.3;
  }
  b {
    color: var(--text);
  }
  .sound {
    padding-inline-start: var(--space-3);
    border-inline-start: 3px solid;
    color: var(--good);
  }
</style>
