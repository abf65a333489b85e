<!-- @component The thing to draw, a napkin, and its tools. Words can stand in for the drawing. -->
<script lang="ts">
  import Eraser from "@lucide/svelte/icons/eraser";
  import PencilLine from "@lucide/svelte/icons/pencil-line";
  import Type from "@lucide/svelte/icons/type";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import type { Snippet } from "svelte";
  import type { Clues } from "../../../backend/generated/sync";
  import Button from "../../../components/Button.svelte";
  import { list, t } from "../../../words";
  import { cleared, undone, type Draft } from "../clues/draft";
  import Square from "../clues/Square.svelte";
  import Pad from "./Pad.svelte";
  import { countPoints } from "./strokes";

  interface Props {
    options: string[];
    clues: Clues;
    draft: Draft;
    onchange: (draft: Draft) => void;
    /** The field for a description. */
    field: Snippet;
  }

  let { options, clues, draft, onchange, field }: Props = $props();

  /** Up to this many, strokes are counted out. Beyond it, ink is what runs low. */
  const FEW = 10;
  const { target, maxStrokes, maxPoints } = $derived(clues);
  const others = $derived(options.filter((_, at) => at + 1 !== target));
  const strokesLeft = $derived(maxStrokes - draft.strokes.length);
  const strokesCaption = $derived(
    maxStrokes <= FEW ? t("ui-sync-strokes-left", { count: strokesLeft }) : null,
  );
  const ink = $derived(
    Math.min(strokesLeft / maxStrokes, 1 - countPoints(draft.strokes) / maxPoints),
  );
  const onundo = () => onchange(undone(draft));
</script>

<div class="task">
  <p class="thing" data-testid="target">
    <span class="visually-hidden">{t("ui-sync-yours")}</span>
    <b>{options[target - 1]}</b>
  </p>
  <p class="muted" data-testid="others">{t("ui-sync-not-these", { others: list(others) })}</p>
</div>
<div class="desk">
  {#if draft.inWords}
    <div class="words">{@render field()}</div>
  {:else}
    <Square>
      <Pad
        strokes={draft.strokes}
        {maxStrokes}
        {maxPoints}
        onchange={(strokes) => onchange({ ...draft, strokes })}
        {onundo}
      />
    </Square>
  {/if}
  <div class="tools">
    {#if !draft.inWords}
      <Button
        icon={Undo2}
        label={t("ui-sync-undo")}
        aria-disabled={draft.strokes.length + draft.earlierStrokes.length === 0}
        data-testid="undo"
        data-repeats
        onclick={onundo}
      />
      <Button
        icon={Eraser}
        label={t("ui-sync-clear")}
        aria-disabled={draft.strokes.length === 0}
        data-testid="clear"
        onclick={() => onchange(cleared(draft))}
      />
      <div
        class="ink"
        role="meter"
        aria-label={t("ui-sync-ink")}
        aria-valuenow={Math.round(100 * ink)}
        aria-valuetext={strokesCaption}
        style:--left="{100 * ink}%"
      >
        {strokesCaption ?? t("ui-sync-ink")}
      </div>
    {/if}
    <Button
      icon={draft.inWords ? PencilLine : Type}
      label={draft.inWords ? t("ui-sync-use-pen") : t("ui-sync-use-words")}
      data-testid="in-words"
      onclick={() => onchange({ ...draft, inWords: !draft.inWords })}
    />
  </div>
</div>

<style>
  .task {
    font-size: var(--text-small);
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }
  b {
    color: var(--accent-text);
    font: 700 clamp(1.7rem, 5cqh, 2.5rem) / 1.05 var(--font-hand);
  }
  .desk {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
  }
  .words {
    display: grid;
    flex: 1;
    align-content: center;
    min-width: 0;
  }
  .tools {
    display: flex;
    justify-content: center;
    align-items: center;
    gap: var(--space-3);
  }
  .tools :global([aria-disabled="true"]) {
    opacity: 0.45;
  }
  .ink {
    width: 4.5rem;
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }
  .ink::after {
    content: "";
    display: block;
    height: 8px;
    border: 1px solid var(--outline);
    border-radius: 4px;
    background: linear-gradient(90deg, var(--accent-text) var(--left), #0000 0);
  }
  /* On a short screen the napkin needs the height more than the width. */
  @container (height < 42rem) {
    .desk {
      flex-direction: row;
    }
    .tools {
      flex-direction: column;
      gap: 6px;
    }
    .ink {
      width: 2.75rem;
    }
  }
</style>
