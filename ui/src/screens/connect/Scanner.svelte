<!-- @component Joins the table whose QR code the camera sees. Any other code is declined, and it keeps looking. -->
<script lang="ts">
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import { send } from "../../backend/app.svelte";
  import { isOwnCode } from "../../backend/questions";
  import Button from "../../components/Button.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import Viewfinder from "../../components/Viewfinder.svelte";
  import { feedback } from "../../kit/feedback";
  import { t, wordRefusal } from "../../words";
  import NewPlayerButton from "./NewPlayerButton.svelte";

  let { onclose, ontype }: { onclose: () => void; ontype: () => void } = $props();

  let declined = $state<{ code: string; why: string; reason: string }>();

  async function join(code: string) {
    if (code === declined?.code) return;
    const refusal = await send({ type: "join", code });
    feedback(refusal ? "tap" : "good");
    if (refusal) declined = { code, why: wordRefusal(refusal), reason: refusal.reason };
    else onclose();
  }
</script>

<Sheet title={t("ui-scanner-title")} {onclose} testid="scanner">
  <Viewfinder oncode={join}>
    {#if declined}<p class="declined" data-testid="declined">{declined.why}</p>{/if}
    <p class="muted">{declined ? t("ui-scanner-still-looking") : t("ui-scanner-aim")}</p>
  </Viewfinder>
  {#snippet footer()}
    {#if isOwnCode(declined?.reason)}<NewPlayerButton />{/if}
    <div class="ways">
      <Button variant="quiet" onclick={onclose} data-testid="scan-cancel">
        {t("ui-common-cancel")}
      </Button>
      <Button icon={Keyboard} onclick={ontype} data-testid="scan-type">
        {t("ui-scanner-type")}
      </Button>
    </div>
  {/snippet}
</Sheet>

<style>
  .declined {
    color: var(--accent-text);
  }
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .ways > :global(*) {
    flex: auto;
  }
</style>
