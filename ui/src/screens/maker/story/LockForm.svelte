<!-- @component A lock: its question, its answers and its hints. A kind with no form here keeps its answer. -->
<script lang="ts">
  import Choice from "../../../components/Choice.svelte";
  import { t } from "../../../words";
  import { getDraft } from "../draft.svelte";
  import Field from "../fields/Field.svelte";
  import Problems from "../fields/Problems.svelte";
  import Rows from "../fields/Rows.svelte";
  import type { Path } from "../gameText";
  import { newId } from "../starters";

  let { path }: { path: Path } = $props();

  const KINDS = ["text", "code", "choice"] as const;
  type Kind = (typeof KINDS)[number];
  const draft = getDraft();
  const at = (key: string) => [...path, key];
  const kind = $derived.by(() => {
    if (draft.has(at("questions")) || draft.has(at("opensWhen"))) return undefined;
    if (!draft.has(at("inputType"))) return draft.has(at("options")) ? "choice" : "text";
    return KINDS.find((it) => draft.is(at("inputType"), it));
  });
  const options = $derived(
    Array.from({ length: draft.count(at("options")) }, (_, row) => ({
      value: draft.text([...at("options"), row, "id"]),
      label: draft.text([...at("options"), row, "label"]),
    })).filter(({ label }) => label),
  );

  function change(next: Kind | undefined) {
    const isOtherwiseAnswered = (next === "choice") !== (kind === "choice");
    draft.edit((yaml) => {
      yaml.set(at("inputType"), next);
      if (isOtherwiseAnswered)
        for (const key of ["answers", "options", "replies"]) yaml.set(at(key), undefined);
    });
  }
</script>

<section class="stack" data-testid="lock-form">
  <h3>{t("ui-maker-lock")}</h3>
  <Field
    path={at("prompt")}
    label={t("ui-maker-prompt")}
    placeholder={t("ui-maker-prompt-example")}
    max={2000}
    long
  />
  {#if kind}
    <Choice
      label={t("ui-maker-lock-kinds")}
      options={KINDS.map((value) => ({ value, label: t("ui-maker-lock-kind", { kind: value }) }))}
      value={kind as Kind | undefined}
      onchange={change}
      testid="lock-kind"
    />
  {:else}
    <p class="muted">{t("ui-maker-lock-kept")}</p>
  {/if}
  {#if kind === "choice"}
    <Rows
      path={at("options")}
      label={t("ui-maker-options")}
      keys={[{ key: "label", label: "" }]}
      fresh={() => ({ id: newId() })}
      least={3}
      most={30}
      max={400}
    />
    {#if options.length > 0}
      <Choice
        label={t("ui-maker-right-option")}
        {options}
        value={draft.text([...at("answers"), 0])}
        onchange={(id) => draft.set(at("answers"), [id])}
        testid="right-option"
      />
      <Problems path={at("answers")} />
    {/if}
  {:else if kind}
    <Rows
      path={at("answers")}
      label={t("ui-maker-answers")}
      note={t("ui-maker-answers-note")}
      most={50}
      max={200}
    />
  {/if}
  <Rows
    path={at("hints")}
    label={t("ui-maker-hints")}
    note={t("ui-maker-hints-note")}
    most={20}
    max={2000}
  />
</section>

<style>
  section {
    gap: 20px;
  }
  h3 {
    font-size: var(--text-title);
  }
</style>
