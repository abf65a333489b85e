<!-- @component The material for a puzzle that is dealt at play. -->
<script lang="ts">
  import { t } from "../../../words";
  import { getDraft } from "../draft.svelte";
  import Field from "../fields/Field.svelte";
  import Lead from "../fields/Lead.svelte";
  import Rows from "../fields/Rows.svelte";
  import type { Path } from "../gameText";
  import { ICONS } from "../icons";
  import { RECIPES } from "../starters";
  import HiddenCard from "./HiddenCard.svelte";
  import Photos from "./Photos.svelte";

  let { path }: { path: Path } = $props();

  const draft = getDraft();
  const kind = $derived(RECIPES.find((it) => draft.is([...path, "type"], it)));
  const examples = $derived(
    kind && kind !== "torn-photo" ? t("ui-maker-recipe-examples", { kind }).split("|") : [],
  );
</script>

{#if kind}
  <Lead
    icon={ICONS[kind]}
    title={t("ui-maker-recipe", { kind })}
    detail={t("ui-maker-recipe-how", { kind })}
  />
{/if}
{#if kind === "torn-photo"}
  <Photos path={[...path, "photos"]} />
{:else if kind === "timeline"}
  <Rows
    path={[...path, "memories"]}
    label={t("ui-maker-memories")}
    least={4}
    most={40}
    max={120}
    {examples}
    ordered
  />
{:else if kind === "secret-message"}
  <Field
    path={[...path, "message"]}
    label={t("ui-maker-message")}
    placeholder={examples[0]}
    max={400}
    long
    hand
  />
{:else if kind === "who-said-it"}
  <Rows
    path={[...path, "sayings"]}
    label={t("ui-maker-sayings")}
    keys={[
      { key: "text", label: t("ui-maker-saying") },
      { key: "who", label: t("ui-maker-speaker"), max: 40 },
    ]}
    least={3}
    most={40}
    max={120}
    {examples}
  />
{:else if kind === "go-and-find-it"}
  <Field
    path={[...path, "place"]}
    label={t("ui-maker-place")}
    placeholder={examples[0]}
    max={200}
  />
  <Field
    path={[...path, "riddle"]}
    label={t("ui-maker-riddle")}
    placeholder={examples[1]}
    max={400}
    long
  />
  <HiddenCard words={Array.from({ length: 9 }, (_, at) => draft.text([...path, "words", at]))} />
{/if}
