<!-- @component Takes the keyring off this device as a file or as text, and brings one onto it. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { onMount } from "svelte";
  import { currentState, run, send } from "../../backend/app.svelte";
  import type { Export } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Confirm from "../../components/Confirm.svelte";
  import CopyField from "../../components/CopyField.svelte";
  import FileChoice from "../../components/FileChoice.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import TextField from "../../components/TextField.svelte";
  import { toast } from "../../kit/messages.svelte";
  import { saveFile } from "../../kit/sharing";
  import { t, wordRefusal } from "../../words";
  import { place } from "../place.svelte";
  import { takeOfferedKeys } from "./offeredKeys";

  let { canUndo }: { canUndo: boolean } = $props();

  const LIMIT_BYTES = 32 * 1024 * 1024;
  let pasted = $state("");
  let problem = $state<string>();
  // The state has it only until the next command.
  let exported = $state.raw<Export | null>(null);
  let asking = $state.raw<{ text: string; question: string } | null>(null);

  const offered = takeOfferedKeys();

  onMount(async () => {
    if (offered) await importKeys(offered);
    if (place.sheet !== "move-keys") return;
    if (await run({ type: "export-keys" })) exported = currentState()?.export ?? null;
  });

  async function undo() {
    if (!(await run({ type: "undo-import" }))) return;
    place.sheet = "";
    toast(t("ui-move-keys-undone"));
  }

  const save = ({ file, text }: Export) =>
    saveFile(new File([text], file, { type: "application/json" })).catch(() =>
      toast(t("ui-move-keys-unsaved")),
    );

  /** With `confirmed` left out, only a player who has played here is asked. */
  async function importKeys(text: string, confirmed?: boolean) {
    const refused = await send({ type: "import-keys", text, confirmed });
    if (refused?.reason === "confirm-import") {
      asking = { text, question: text === offered ? t("ui-get-confirm") : wordRefusal(refused) };
      return;
    }
    problem = refused ? wordRefusal(refused) : undefined;
    if (problem) return;
    Object.assign(place, { page: text === offered ? "" : "keyring", sheet: "" });
    toast(text === offered ? t("ui-get-arrived") : t("ui-move-keys-imported"));
  }

  async function readFile(file: File) {
    const text = file.size > LIMIT_BYTES ? null : await file.text().catch(() => null);
    if (text === null) problem = t("ui-move-keys-unreadable");
    else await importKeys(text, false);
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void importKeys(pasted, false);
  }
</script>

<Sheet
  title={t("ui-move-keys-title")}
  onclose={() => (place.sheet = "settings")}
  testid="move-keys"
>
  <p class="muted">{t("ui-move-keys-why")}</p>
  {#if canUndo}
    <div class="panel stack">
      <p>{t("ui-move-keys-undo-hint")}</p>
      <Button data-testid="undo-import" onclick={undo}>{t("ui-move-keys-undo")}</Button>
    </div>
  {/if}
  {#if exported}
    <section class="stack">
      <h3>{t("ui-move-keys-export")}</h3>
      <Button icon={Download} data-testid="save-keys" onclick={() => exported && save(exported)}>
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

{#if asking}
  <Confirm
    question={t("ui-move-keys-confirm-question")}
    consequence={asking.question}
    action={t("ui-move-keys-confirm")}
    onconfirm={() => asking && importKeys(asking.text, true)}
    onclose={() => (asking = null)}
  />
{/if}
