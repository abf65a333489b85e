<!-- @component Takes the code that the partner reads out or shows. -->
<script lang="ts">
  import ScanLine from "@lucide/svelte/icons/scan-line";
  import { send } from "../../backend/app.svelte";
  import type { Refusal } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import TextField from "../../components/TextField.svelte";
  import { feedback } from "../../kit/feedback";
  import { focusField } from "../../kit/focus";
  import { t, wordRefusal } from "../../words";
  import Scanner from "../connect/Scanner.svelte";
  import { place } from "../place.svelte";

  let { partner }: { partner: string } = $props();

  const id = $props.id();
  let code = $state("");
  let refusal = $state<Refusal | null>(null);
  let isScanning = $state(false);
  const close = () => (place.sheet = "");

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    refusal = await send({ type: "join", code });
    feedback(refusal ? "bad" : "good");
    if (!refusal) close();
  }
</script>

{#if isScanning}
  <Scanner onclose={close} ontype={() => (isScanning = false)} />
{:else}
  <Sheet title={t("ui-unlinked-enter-title", { partner })} onclose={close} testid="deal-code-sheet">
    <form {id} {onsubmit}>
      <TextField
        label={t("ui-unlinked-enter-label")}
        bind:value={code}
        problem={refusal && wordRefusal(refusal)}
        autocapitalize="characters"
        data-testid="deal-code-input"
        {@attach focusField}
        oninput={() => (refusal = null)}
      />
    </form>
    <Button variant="quiet" icon={ScanLine} data-testid="scan" onclick={() => (isScanning = true)}>
      {t("ui-unlinked-scan")}
    </Button>
    {#snippet footer()}
      <Button
        type="submit"
        form={id}
        variant="primary"
        disabled={!code.trim()}
        data-testid="deal-code-submit"
      >
        {t("ui-unlinked-enter-submit")}
      </Button>
    {/snippet}
  </Sheet>
{/if}

<style>
  form :global(input) {
    font: 700 var(--text-large) var(--font-mono);
    letter-spacing: 0.08em;
    text-align: center;
    text-transform: uppercase;
  }
</style>
