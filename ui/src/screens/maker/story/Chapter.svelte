<!-- @component A chapter that the maker writes: each player's clues, and the lock. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import type { Role } from "../../../backend/generated/protocol";
  import Button from "../../../components/Button.svelte";
  import { t } from "../../../words";
  import { getDraft } from "../draft.svelte";
  import Attachments from "../fields/Attachments.svelte";
  import Field from "../fields/Field.svelte";
  import Lead from "../fields/Lead.svelte";
  import Problems from "../fields/Problems.svelte";
  import type { Path } from "../gameText";
  import { ICONS } from "../icons";
  import { newClue } from "../starters";
  import LockForm from "./LockForm.svelte";

  let { path }: { path: Path } = $props();

  const draft = getDraft();
  const holder = (role: Role) =>
    draft.has(["gift"])
      ? t("ui-maker-gift-clues", { role })
      : t("ui-maker-clues", { role: draft.text(["roles", role, "name"]) });

  /** A lock that needs the clue would otherwise name something that is not there. */
  function remove(clue: Path) {
    const [id, needs] = [draft.text([...clue, "id"]), [...path, "lock", "needs"]];
    const at = Array.from({ length: draft.count(needs) }, (_, at) =>
      draft.text([...needs, at]),
    ).indexOf(id);
    draft.edit(
      (yaml) => (yaml.set(clue, undefined), at >= 0 && yaml.set([...needs, at], undefined)),
    );
  }
</script>

<Lead
  icon={ICONS.own}
  title={draft.text([...path, "title"]) || t("ui-maker-recipe", { kind: "own" })}
  detail={t("ui-maker-recipe-how", { kind: "own" })}
/>
{#each ["A", "B"] as const as role (role)}
  {const list = $derived([...path, "clues", role])}
  <section class="stack" data-testid="clues-{role}">
    <h3>{holder(role)}</h3>
    {#each { length: draft.count(list) }, at (at)}
      {const clue = $derived([...list, at])}
      <div class="panel stack">
        <Field path={[...clue, "title"]} label={t("ui-maker-clue-title")} max={200} />
        <Field path={[...clue, "body"]} label={t("ui-maker-clue-body")} long />
        {#if draft.has([...clue, "grid"]) || draft.has([...clue, "svg"])}
          <p class="muted">{t("ui-maker-drawing-kept")}</p>
        {/if}
        <Attachments path={clue} />
        <Problems path={clue} />
        {#if draft.count(list) > 1}
          <Button variant="quiet" onclick={() => remove(clue)}>{t("ui-maker-remove-clue")}</Button>
        {/if}
      </div>
    {/each}
    <Problems path={list} />
    <Button
      variant="quiet"
      icon={Plus}
      data-testid="add-clue"
      onclick={() => draft.set([...list, draft.count(list)], newClue())}
    >
      {t("ui-maker-add-clue")}
    </Button>
  </section>
{/each}
<!-- A finale may have its lock's keys on itself. -->
<LockForm path={path.length > 1 || draft.has([...path, "lock"]) ? [...path, "lock"] : path} />

<style>
  h3 {
    font-size: var(--text-title);
  }
</style>
