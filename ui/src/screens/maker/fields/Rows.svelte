<!-- @component A list in a draft. There is always an empty row to type in, so nothing has to be added first. -->
<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import X from "@lucide/svelte/icons/x";
  import Button from "../../../components/Button.svelte";
  import { clamp } from "../../../kit/geometry";
  import { t } from "../../../words";
  import { getDraft } from "../draft.svelte";
  import type { GameText, Path, Value } from "../gameText";
  import Field from "./Field.svelte";
  import Problems from "./Problems.svelte";

  interface Props {
    path: Path;
    label: string;
    note?: string;
    /** How many rows show from the start, and the most that there can be. */
    least?: number;
    most: number;
    /** The length of each text. */
    max: number;
    examples?: string[];
    /** For a list of records: each text in one. The first takes the examples. */
    keys?: { key: string; label: string; max?: number }[];
    /** What a new record starts with. */
    fresh?: () => Value;
    ordered?: boolean;
  }

  let {
    path,
    label,
    note,
    least = 1,
    most,
    max,
    examples = [],
    keys,
    fresh = () => ({}),
    ordered,
  }: Props = $props();

  const draft = getDraft();
  const count = $derived(draft.count(path));
  const pathsOf = (row: number) => keys?.map(({ key }) => [...path, row, key]) ?? [[...path, row]];

  const makeRows = (row: number) => (yaml: GameText) => {
    for (let at = count; at <= row; at++) yaml.set([...path, at], keys ? fresh() : "");
  };

  /** Once the maker has moved on, rows that were left empty close up. */
  function tidy({ currentTarget, relatedTarget }: FocusEvent & { currentTarget: HTMLElement }) {
    if (
      !document.hasFocus() ||
      (relatedTarget instanceof Node && currentTarget.contains(relatedTarget))
    )
      return;
    const rows = Array.from({ length: count }, (_, row) => row);
    const empty = rows
      .filter((row) => pathsOf(row).every((it) => !draft.text(it).trim()))
      .reverse();
    if (empty.length)
      draft.tidy((yaml) => empty.forEach((row) => yaml.set([...path, row], undefined)));
  }
</script>

<fieldset onfocusout={tidy}>
  <legend class="eyebrow">{label}</legend>
  <div class="stack rows">
    {#if note}<p class="muted">{note}</p>{/if}
    {#each { length: Math.max(count, clamp(count + 1, least, most)) }, row (row)}
      {const name = $derived(t("ui-maker-row", { label, number: row + 1 }))}
      <div class={["row", { several: keys && keys.length > 1 }]}>
        {#if ordered}<b aria-hidden="true">{row + 1}</b>{/if}
        <div class="stack rows texts">
          {#each pathsOf(row) as own, column (column)}
            <Field
              path={own}
              label={column === 0 ? name : `${name}: ${keys?.[column]?.label}`}
              placeholder={(column === 0 && examples[row]) || keys?.[column]?.label}
              max={keys?.[column]?.max ?? max}
              before={makeRows(row)}
              bare
            />
          {/each}
        </div>
        {#if ordered && row > 0 && row < count}
          <Button
            variant="quiet"
            icon={ArrowUp}
            label={t("ui-reorder-up", { item: name })}
            onclick={() => draft.edit((yaml) => yaml.move(path, row, row - 1))}
          />
        {:else if row < count && !ordered}
          <Button
            variant="quiet"
            icon={X}
            label={t("ui-maker-remove-row", { name })}
            onclick={() => draft.set([...path, row], undefined)}
          />
        {/if}
      </div>
    {/each}
    <Problems {path} />
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 6px;
  }
  p {
    line-height: 1.3;
  }
  .rows {
    position: relative;
    gap: 6px;
  }
  .row {
    display: flex;
    align-items: start;
  }
  .row > :global(button) {
    margin-top: 4px;
  }
  .several {
    margin-top: var(--space-2);
  }
  .texts {
    flex: 1;
  }
  b {
    min-width: 28px;
    padding-top: 12px;
    color: var(--accent-text);
    font: 700 1.75rem / 1 var(--font-hand);
  }
</style>
