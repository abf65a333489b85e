<!-- @component One browser seat's invitation, which any phone's camera opens. -->
<script lang="ts">
  import LockOpen from "@lucide/svelte/icons/lock-open";
  import Button from "../../components/Button.svelte";
  import CopyField from "../../components/CopyField.svelte";
  import QrCode from "../../components/QrCode.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { t } from "../../words";

  let { urls }: { urls: string[] } = $props();

  // A device on several networks has a link for each, the likeliest first.
  let tried = $state(0);
  let hasSent = $state(false);
  const position = $derived(tried % urls.length);
  const url = $derived(urls[position]);
</script>

<div class="stack">
  {#if url}
    <p>{t("ui-lobby-browser-steps")}</p>
    <QrCode text={url} label={t("ui-lobby-qr-label")} />
    <div onclickcapture={() => (hasSent = true)}>
      <CopyField
        label={t("ui-lobby-link")}
        action={t("ui-lobby-copy-link")}
        testid="invitation-link"
        text={url}
      />
    </div>
    {#if hasSent}<p class="muted">{t("ui-lobby-come-back")}</p>{/if}
    {#if urls.length > 1}
      <Button variant="quiet" onclick={() => tried++}>
        {t("ui-lobby-other-link", { shown: position + 1, all: urls.length })}
      </Button>
    {/if}
    <p class="muted" data-testid="not-encrypted">
      <LockOpen size={15} aria-hidden="true" />
      {t("ui-lobby-not-encrypted")}
    </p>
  {:else}
    <Waiting text={t("ui-lobby-preparing")} />
  {/if}
</div>

<style>
  div {
    gap: var(--space-4);
    text-align: center;
  }
</style>
