<!-- @component A round of an In Sync deck: its questions, one of them open at a time. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { untrack } from "svelte";
  import Button from "../../../components/Button.svelte";
  import { t } from "../../../words";
  import { getDraft } from "../draft.svelte";
  import Field from "../fields/Field.svelte";
  import Lead from "../fields/Lead.svelte";
  import Problems from "../fields/Problems.svelte";
  import Rows from "../fields/Rows.svelte";
  import type { Path } from "../gameText";
  import { ICONS } from "../icons";
  import { newId, ROUND_TYPES } from "../starters";

  let { path }: { path: Path } = $props();

  const CHOICES = {
    match: "options",
    predict: "options",
    spectrum: "ends",
    ranking: "items",
    telepathy: "",
    dial: "ends",
    sketch: "options",
  };
  const draft = getDraft();
  const kind = $derived(ROUND_TYPES.find((it) => draft.is([...path, "type"], it)) ?? "telepathy");
  const list = $derived([...path, "prompts"]);
  const count = $derived(draft.count(list));
  let open = $state(untrack(() => (count === 1 ? 0 : -1)));

  function add() {
    open = count;
    draft.set([...list, count], { id: newId() });
  }
</script>

<Lead
  icon={ICONS[kind]}
  title={t("ui-maker-round", { kind })}
  detail={t("ui-maker-round-how", { kind })}
/>
<div class="stack">
  {#each { length: count }, at (at)}
    {const prompt = $derived([...list, at])}
    {#if at === open || (draft.isInsisting && draft.problemsIn(prompt).length > 0)}
      <div class="panel stack open" onfocusin={() => (open = at)}>
        <Field
          path={[...prompt, "text"]}
          label={t("ui-maker-question", { number: at + 1 })}
          note={kind === "predict" ? t("ui-maker-subject-note") : undefined}
          placeholder={t("ui-maker-question-example", { kind })}
          max={600}
        />
        {#if CHOICES[kind]}
          <Rows
            path={[...prompt, CHOICES[kind]]}
            label={t("ui-maker-choices", { kind })}
            least={2}
            most={CHOICES[kind] === "ends" ? 2 : 12}
            max={200}
          />
        {/if}
        {#if count > 1}
          <Button variant="quiet" onclick={() => (draft.set(prompt, undefined), (open = -1))}>
            {t("ui-maker-remove-question")}
          </Button>
        {/if}
      </div>
    {:else}
      <button
        type="button"
        class="panel pressable"
        data-testid="question-{at + 1}"
        onclick={() => (open = at)}
      >
        {draft.text([...prompt, "text"]) || t("ui-maker-question", { number: at + 1 })}
        {#if draft.problemsIn(prompt).length > 0}<span>
            {t("ui-maker-part-standing", { standing: "unfinished" })}
          </span>{/if}
      </button>
    {/if}
  {/each}
  <Button icon={Plus} data-testid="add-question" onclick={add}>{t("ui-maker-add-question")}</Button>
  {#if draft.isInsisting}<Problems path={list} />{/if}
</div>

<style>
  .open {
    gap: var(--space-4);
    border-color: var(--accent-text);
  }
  .pressable {
    padding-block: var(--space-3);
    text-align: start;
  }
  span {
    display: block;
    color: var(--accent-text);
  }
</style>
