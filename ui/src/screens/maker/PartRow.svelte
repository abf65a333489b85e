<!-- @component One chapter, round or maze as an index card, with whether it is ready. -->
<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import Button from "../../components/Button.svelte";
  import Photo from "../../components/media/Photo.svelte";
  import { feedback } from "../../kit/feedback";
  import { t } from "../../words";
  import { getDraft } from "./draft.svelte";
  import { claim } from "./fields/claim.svelte";
  import type { Path } from "./gameText";
  import { RECIPES } from "./starters";

  let { path, number, onopen }: { path: Path; number: number; onopen: () => void } = $props();

  const draft = getDraft();
  claim(draft, () => path);
  const title = $derived(
    draft.text([...path, "title"]) ||
      t("ui-maker-part", { engine: path.length > 1 ? "other" : "finale", number }),
  );
  const problems = $derived(draft.problemsIn(path));
  const blocks = $derived(problems.some(({ severity }) => severity === "error"));
  const recipe = $derived(RECIPES.find((kind) => draft.is([...path, "recipe", "type"], kind)));
  const photo = $derived(draft.media([...path, "recipe", "photos", 0, "image"]));
</script>

<div class="card" data-blocks={blocks || undefined}>
  <button
    type="button"
    class="pressable"
    data-testid="part-{number}"
    onclick={() => (feedback("tap"), onopen())}
  >
    <b>{number}</b>
    <span class="words">
      <strong>{title}</strong>
      <span class={{ blocks }}>
        {#if recipe}{t("ui-maker-recipe", { kind: recipe })} ·{/if}
        {t("ui-maker-part-standing", {
          standing: blocks ? "unfinished" : problems.length ? "doubtful" : "ready",
        })}
      </span>
    </span>
    {#if photo}<span class="photo"><Photo {photo} fills /></span>{/if}
  </button>
  {#if path.length > 1 && number > 1}
    <Button
      variant="quiet"
      icon={ArrowUp}
      label={t("ui-reorder-up", { item: title })}
      data-testid="move-up-{number}"
      onclick={() => draft.edit((yaml) => yaml.move(path.slice(0, -1), number - 1, number - 2))}
    />
  {/if}
</div>

<style>
  .card {
    --accent-text: var(--ink);
    --raised: var(--paper-shade);
    display: flex;
    align-items: center;
    padding-inline-end: var(--space-2);
    border-radius: var(--radius-small);
    background: var(--paper);
    color: var(--ink);
    box-shadow: inset 0 -3px 0 #0002;
  }
  .pressable {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    min-height: 66px;
    text-align: start;
    outline-offset: -4px;
  }
  b {
    display: grid;
    flex: none;
    place-items: center;
    align-self: stretch;
    min-width: var(--target);
    border-inline-end: 1px solid #c4554d88;
    font: 700 1.75rem / 1 var(--font-hand);
  }
  .words {
    flex: 1;
    min-width: 0;
    padding: var(--space-2) var(--space-1);
    color: var(--ink-muted);
    line-height: 1.25;
  }
  strong {
    display: block;
    color: var(--ink);
    font: 700 var(--text-large) / 1.25 var(--font-heading);
  }
  .blocks {
    color: #96231a;
    font-weight: 700;
  }
  .photo {
    position: relative;
    flex: none;
    width: 48px;
    height: 48px;
    border: 3px solid #fff;
    box-shadow: 0 1px 3px #0007;
    rotate: 4deg;
  }
</style>
