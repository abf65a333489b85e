<!-- @component The photos that a recipe tears up. -->
<script lang="ts">
  import type { MediaFile } from "../../../backend/generated/protocol";
  import { t } from "../../../words";
  import { getDraft } from "../draft.svelte";
  import Field from "../fields/Field.svelte";
  import MediaButton from "../fields/MediaButton.svelte";
  import More from "../fields/More.svelte";
  import Print from "../fields/Print.svelte";
  import Problems from "../fields/Problems.svelte";
  import type { Path } from "../gameText";

  let { path }: { path: Path } = $props();

  const MOST = 20;
  const draft = getDraft();
  const count = $derived(draft.count(path));
  const descriptions = $derived(
    Array.from({ length: count }, (_, at) => [...path, at, "description"]),
  );

  const adder = (list: Path) => (file: MediaFile) =>
    draft.set([...list, draft.count(list)], {
      image: draft.attach(file),
      description: t("ui-maker-new-description", { kind: "image" }),
    });
</script>

<div class="stack">
  {#if count > 0}
    <div class="prints">
      {#each { length: count }, at (at)}
        <Print
          photo={draft.media([...path, at, "image"])}
          onremove={() => draft.set([...path, at], undefined)}
        />
      {/each}
    </div>
  {/if}
  {#if count < MOST}
    <MediaButton
      kind="image"
      label={t("ui-maker-add-photos", { more: count > 0 })}
      most={MOST - count}
      onfile={adder(path)}
    />
  {/if}
  <Problems {path} />
</div>
{#if count > 0}
  <More title={t("ui-maker-describe-photos")} paths={descriptions} testid="descriptions">
    <p class="muted">{t("ui-maker-description-note")}</p>
    {#each descriptions as description, at (at)}
      <Field path={description} label={t("ui-maker-photo", { number: at + 1 })} max={200} />
    {/each}
  </More>
{/if}

<style>
  .prints {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(96px, 1fr));
    align-items: center;
    gap: var(--space-3);
    padding: 0 var(--space-2) var(--space-3) 0;
  }
  .prints > :global(:nth-child(even)) {
    rotate: 2deg;
  }
</style>
