<!-- @component How a game's box looks and what it says: its cover, colours, opening words and roles. -->
<script lang="ts">
  import Choice from "../../components/Choice.svelte";
  import { t } from "../../words";
  import { getDraft } from "./draft.svelte";
  import Attachments from "./fields/Attachments.svelte";
  import Field from "./fields/Field.svelte";
  import More from "./fields/More.svelte";
  import { THEMES } from "./starters";

  let { engine }: { engine: string } = $props();

  const draft = getDraft();
  const names = Object.keys(THEMES) as (keyof typeof THEMES)[];
  const theme = $derived(
    names.find((name) => THEMES[name].primary === draft.text(["theme", "primary"])),
  );
  const endingAt = $derived(
    draft.has(["successEnding"]) ? ["successEnding"] : ["finale", "successEnding"],
  );
  /** With a photo or a recording, an ending's words are one level in. */
  const ending = $derived(
    typeof draft.value(endingAt) === "object" && !draft.text(endingAt)
      ? [...endingAt, "text"]
      : endingAt,
  );
  const paths = $derived([["cover"], ["tagline"], ["intro"], ["roles"], ending]);

  function paint(name: keyof typeof THEMES | undefined) {
    const colours = name ? Object.entries(THEMES[name]) : [];
    draft.edit((yaml) => colours.forEach(([key, colour]) => yaml.set(["theme", key], colour)));
  }
</script>

<More title={t("ui-maker-box")} {paths} testid="box">
  <div class="stack">
    <h3 class="eyebrow">{t("ui-maker-cover")}</h3>
    <Attachments path={["cover"]} onlyPhoto />
  </div>
  <Choice
    label={t("ui-maker-colours")}
    options={names.map((value) => ({ value, label: t("ui-maker-colour", { name: value }) }))}
    value={theme}
    onchange={paint}
    testid="colours"
  />
  <Field path={["tagline"]} label={t("ui-maker-tagline")} max={400} />
  <Field path={["intro"]} label={t("ui-maker-intro")} long />
  {#if engine === "story"}<Field path={ending} label={t("ui-maker-ending")} long />{/if}
  <Field path={["roles", "A", "name"]} label={t("ui-maker-role", { role: "A" })} max={100} />
  <Field path={["roles", "B", "name"]} label={t("ui-maker-role", { role: "B" })} max={100} />
</More>
