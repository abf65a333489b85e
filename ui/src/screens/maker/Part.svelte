<!-- @component One chapter, round or maze: its own form, and then what they all have. -->
<script lang="ts">
  import Button from "../../components/Button.svelte";
  import { toast } from "../../kit/messages.svelte";
  import { t } from "../../words";
  import Round from "./deck/Round.svelte";
  import { getDraft } from "./draft.svelte";
  import Field from "./fields/Field.svelte";
  import More from "./fields/More.svelte";
  import Problems from "./fields/Problems.svelte";
  import type { Path } from "./gameText";
  import Maze from "./maze/Maze.svelte";
  import type { Engine } from "./starters";
  import Chapter from "./story/Chapter.svelte";
  import Recipe from "./story/Recipe.svelte";

  let { engine, path, onremove }: { engine: Engine; path: Path; onremove: () => void } = $props();

  const draft = getDraft();
  /** A story may give a chapter's reward on its lock. */
  const reward = (key: string) =>
    draft.has([...path, "lock", key]) ? [...path, "lock", key] : [...path, key];

  function remove() {
    const own = path;
    onremove();
    draft.set(own, undefined);
    toast(t("ui-maker-removed"));
  }
</script>

<Problems {path} />
{#if engine === "sync"}
  <Round {path} />
{:else if engine === "labyrinth"}
  <Maze {path} />
{:else if draft.has([...path, "recipe"])}
  <Recipe path={[...path, "recipe"]} />
{:else}
  <Chapter {path} />
{/if}
<More
  title={t("ui-maker-part-words")}
  paths={["title", "keyName", "successText", "narrative"].map(reward)}
>
  <Field path={[...path, "title"]} label={t("ui-maker-part-title")} max={200} />
  {#if engine === "story"}<Field
      path={[...path, "narrative"]}
      label={t("ui-maker-narrative")}
      long
    />{/if}
  {#if engine !== "sync"}<Field
      path={reward("successText")}
      label={t("ui-maker-success-text")}
      max={2000}
      long
    />{/if}
  <Field path={reward("keyName")} label={t("ui-maker-key-name")} max={100} />
</More>
{#if path.length > 1}
  <Button variant="quiet" data-testid="remove-part" onclick={remove}>
    {t("ui-maker-remove-part", { engine })}
  </Button>
{/if}
