<!-- @component The photo and the voice note of a clue, a letter or a cover, and the words that stand in for them. -->
<script lang="ts">
  import Mic from "@lucide/svelte/icons/mic";
  import X from "@lucide/svelte/icons/x";
  import type { MediaFile } from "../../../backend/generated/protocol";
  import Button from "../../../components/Button.svelte";
  import VoiceNote from "../../../components/media/VoiceNote.svelte";
  import { t } from "../../../words";
  import { getDraft } from "../draft.svelte";
  import type { Path } from "../gameText";
  import Field from "./Field.svelte";
  import MediaButton from "./MediaButton.svelte";
  import Print from "./Print.svelte";
  import Problems from "./Problems.svelte";
  import Recorder from "./Recorder.svelte";

  /** With `onlyPhoto`, the photo is all that is at `path`. */
  let { path, onlyPhoto = false }: { path: Path; onlyPhoto?: boolean } = $props();

  type Kind = "image" | "audio";
  const draft = getDraft();
  let recording = $state(false);
  const has = (key: string) => draft.has([...path, key]);
  const voice = $derived(draft.media([...path, "audio"]));

  const attacher = (kind: Kind, holder: Path) => (file: MediaFile) => {
    if (kind === "audio") recording = false;
    draft.edit((yaml) => {
      yaml.set([...holder, kind], draft.attach(file));
      if (!draft.has([...holder, "description"]))
        yaml.set([...holder, "description"], t("ui-maker-new-description", { kind }));
    });
  };

  function remove(kind: Kind) {
    const isLast = ["image", "audio", "svg"].filter(has).length === 1;
    draft.edit((yaml) => {
      yaml.set(onlyPhoto ? path : [...path, kind], undefined);
      if (isLast) yaml.set([...path, "description"], undefined);
    });
  }
</script>

{#if has("image")}
  <Print photo={draft.media([...path, "image"])} onremove={() => remove("image")} />
  <Problems path={[...path, "image"]} />
{/if}
{#if has("audio")}
  <div class="voice">
    {#if voice}<VoiceNote recording={voice} worded={false} />{/if}
    <Button
      variant="quiet"
      icon={X}
      label={t("ui-maker-remove-recording")}
      onclick={() => remove("audio")}
    />
  </div>
  <Problems path={[...path, "audio"]} />
{/if}
{#if has("image") || has("audio")}
  <Field
    path={[...path, "description"]}
    label={t("ui-maker-description")}
    note={t("ui-maker-description-note")}
    max={2000}
  />
{/if}
<div class="add">
  {#if !has("image")}<MediaButton
      kind="image"
      label={t("ui-maker-add-photo")}
      onfile={attacher("image", path)}
    />{/if}
  {#if !has("audio") && !onlyPhoto}
    <Button icon={Mic} data-testid="add-voice" onclick={() => (recording = true)}>
      {t("ui-media-voice-note")}
    </Button>
  {/if}
</div>
{#if recording}<Recorder
    onfile={attacher("audio", path)}
    onclose={() => (recording = false)}
  />{/if}

<style>
  .add {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .add:not(:has(*)) {
    display: none;
  }
  .add > :global(button) {
    flex: auto;
  }
  .voice {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
</style>
