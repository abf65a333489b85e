<!-- @component Takes the keyring off this device as a file or as text, and brings one onto it. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { onMount } from "svelte";
  import { run, send } from "../../backend/app.svelte";
  import type { Export } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import CopyField from "../../components/CopyField.svelte";
  import FileChoice from "../../components/FileChoice.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import TextField from "../../components/TextField.svelte";
  import { toast } from "../../kit/messages.svelte";
  import { t, wordRefusal } from "../../words";
  import { place } from "../place.svelte";

  let { exported }: { exported: Export | null } = $props();

  const LIMIT_BYTES = 8 * 1024 * 1024;
  let pasted = $state("");
  let problem = $state<string>();

  onMount(() => void run({ type: "export-keys" }));

  /** A phone's webview saves no downloads, so its share sheet is used where there is one. */
  function save({ file: name, text }: Export) {
    const file = new File([text], name, { type: "application/json" });
    if (navigator.canShare?.({ files: [file] })) {
      return navigator.share({ files: [file] }).catch(() => undefined);
    }
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async function importKeys(text: string) {
    const refused = await send({ type: "import-keys", text });
    problem = refused ? wordRefusal(refused) : undefined;
    if (problem) return;
    Object.assign(place, { page: "keyring", sheet: "" });
    toast(t("ui-move-keys-imported"));
  }

  async function readFile(file: File) {
    const text = file.size > LIMIT_BYTES ? null : await file.text().catch(() => null);
    if (text === null) problem = t("ui-move-keys-unreadable");
    else await importKeys(text);
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void importKeys(pasted);
  }
</script>

<Sheet
  title={t("ui-move-keys-title")}
  onclose={() => (place.sheet = "settings")}
  testid="move-keys"
>
  <p class="muted">{t("ui-move-keys-why")}</p>
  {#if exported}
    <section class="stack">
      <h3>{t("ui-move-keys-export")}</h3>
      <Button icon={Download} data-testid="save-keys" onclick={() => save(exported)}>
        {t("ui-move-keys-save")}
      </Button>
      <CopyField
        text={exported.text}
        label={t("ui-move-keys-exported")}
        action={t("ui-move-keys-copy")}
        testid="exported-keys"
      />
    </section>
  {/if}
  <form class="stack" {onsubmit}>
    <h3>{t("ui-move-keys-import")}</h3>
    <FileChoice label={t("ui-move-keys-choose")} testid="keys-file" onfile={readFile} />
    <TextField
      label={t("ui-move-keys-paste")}
      bind:value={pasted}
      {problem}
      data-testid="keys-text"
    />
    {#if pasted.trim()}
      <Button type="submit" variant="primary" data-testid="import-keys">
        {t("ui-move-keys-submit")}
      </Button>
    {/if}
  </form>
</Sheet>
