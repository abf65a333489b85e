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
  import { moveKeys as words } from "../../strings/home";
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

  async function bringIn(text: string) {
    problem = (await send({ type: "import-keys", text }))?.message;
    if (problem) return;
    Object.assign(place, { page: "keyring", sheet: "" });
    toast(words.imported);
  }

  async function readFile(file: File) {
    const text = file.size > LIMIT_BYTES ? null : await file.text().catch(() => null);
    if (text === null) problem = words.unreadable;
    else await bringIn(text);
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void bringIn(pasted);
  }
</script>

<Sheet title={words.title} onclose={() => (place.sheet = "settings")} testid="move-keys">
  <p class="muted">{words.why}</p>
  {#if exported}
    <section class="stack">
      <h3>{words.export}</h3>
      <Button icon={Download} data-testid="save-keys" onclick={() => save(exported)}>
        {words.save}
      </Button>
      <CopyField
        text={exported.text}
        label={words.exported}
        action={words.copy}
        testid="exported-keys"
      />
    </section>
  {/if}
  <form class="stack" {onsubmit}>
    <h3>{words.import}</h3>
    <FileChoice label={words.choose} testid="keys-file" onfile={readFile} />
    <TextField label={words.paste} bind:value={pasted} {problem} data-testid="keys-text" />
    {#if pasted.trim()}
      <Button type="submit" variant="primary" data-testid="import-keys">{words.submit}</Button>
    {/if}
  </form>
</Sheet>
