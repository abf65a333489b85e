<!-- @component One browser seat's invitation, which any phone's camera opens. -->
<script lang="ts">
  import LockOpen from "@lucide/svelte/icons/lock-open";
  import QrCode from "../../components/QrCode.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import Button from "../../components/Button.svelte";
  import { lobby } from "../../strings/connect";
  import CopyField from "../../components/CopyField.svelte";

  let { urls }: { urls: string[] } = $props();

  // A device on several networks has a link for each, the likeliest first.
  let tried = $state(0);
  const position = $derived(tried % urls.length);
  const url = $derived(urls[position]);
</script>

<div class="stack">
  {#if url}
    <QrCode text={url} label={lobby.qrLabel} />
    <p>{lobby.browserSteps}</p>
    <CopyField label={lobby.link} testid="invitation-link" text={url} />
    {#if urls.length > 1}
      <Button variant="quiet" onclick={() => tried++}>
        {lobby.otherLink(position + 1, urls.length)}
      </Button>
    {/if}
    <p class="muted" data-testid="not-encrypted">
      <LockOpen size={15} aria-hidden="true" />
      {lobby.notEncrypted}
    </p>
  {:else}
    <Waiting text={lobby.preparing} />
  {/if}
</div>

<style>
  div {
    gap: 20px;
    text-align: center;
  }
</style>
