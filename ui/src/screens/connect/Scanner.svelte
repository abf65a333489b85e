<!-- @component Joins the table whose QR code the camera sees. Any other code is declined, and it keeps looking. -->
<script lang="ts">
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import { send } from "../../backend/app.svelte";
  import { isOwnCode } from "../../backend/questions";
  import Button from "../../components/Button.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { feedback } from "../../kit/feedback";
  import { t, wordRefusal } from "../../words";
  import { watchForCodes, type CameraProblem } from "./camera";
  import NewPlayerButton from "./NewPlayerButton.svelte";

  let { onclose, ontype }: { onclose: () => void; ontype: () => void } = $props();

  let problem = $state<CameraProblem | null>(null);
  let declined = $state<{ code: string; why: string; reason: string }>();

  async function join(code: string) {
    if (code === declined?.code) return;
    const refusal = await send({ type: "join", code });
    feedback(refusal ? "tap" : "good");
    if (refusal) declined = { code, why: wordRefusal(refusal), reason: refusal.reason };
    else onclose();
  }

  function watch(video: HTMLVideoElement) {
    const watching = new AbortController();
    void watchForCodes(video, join, watching.signal).then((why) => why && (problem = why));
    return () => watching.abort();
  }
</script>

<Sheet title={t("ui-scanner-title")} {onclose} testid="scanner">
  {#if problem}
    <p role="alert" data-testid="camera-problem">{t("ui-scanner-problem", { problem })}</p>
    <Button data-testid="camera-retry" onclick={() => (problem = null)}>
      {t("ui-scanner-retry")}
    </Button>
  {:else}
    <div class="finder">
      <video {@attach watch} muted playsinline aria-hidden="true"></video>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path
          d="M12 28V16q0-4 4-4h12M72 12h12q4 0 4 4v12M88 72v12q0 4-4 4H72M28 88H16q-4 0-4-4V72"
        />
      </svg>
    </div>
    <div role="status">
      {#if declined}<p class="declined" data-testid="declined">{declined.why}</p>{/if}
      <p class="muted">{declined ? t("ui-scanner-still-looking") : t("ui-scanner-aim")}</p>
    </div>
  {/if}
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
  .finder {
    position: relative;
    flex: none;
    width: min(100%, 46vh);
    aspect-ratio: 1;
    margin-inline: auto;
    overflow: hidden;
    border-radius: var(--radius);
    background: #000;
  }
  video,
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  path {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.4;
    stroke-linecap: round;
  }
  [role="status"] {
    text-align: center;
  }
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
