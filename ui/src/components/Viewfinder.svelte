<!-- @component The camera, looking for QR codes, or why it cannot. Its children stand under the picture. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { watchForCodes, type CameraProblem } from "../kit/camera";
  import { t } from "../words";
  import Button from "./Button.svelte";

  let { oncode, children }: { oncode: (text: string) => Promise<void>; children: Snippet } =
    $props();

  let problem = $state<CameraProblem | null>(null);

  function watch(video: HTMLVideoElement) {
    const watching = new AbortController();
    void watchForCodes(video, (text) => oncode(text), watching.signal).then(
      (why) => why && (problem = why),
    );
    return () => watching.abort();
  }
</script>

{#if problem}
  <p role="alert" data-testid="camera-problem">{t("ui-scanner-problem", { problem })}</p>
  <Button data-testid="camera-retry" onclick={() => (problem = null)}>
    {t("ui-scanner-retry")}
  </Button>
{:else}
  <div class="finder">
    <video {@attach watch} muted playsinline aria-hidden="true"></video>
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path d="M12 28V16q0-4 4-4h12M72 12h12q4 0 4 4v12M88 72v12q0 4-4 4H72M28 88H16q-4 0-4-4V72" />
    </svg>
  </div>
  <div role="status">{@render children()}</div>
{/if}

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
</style>
