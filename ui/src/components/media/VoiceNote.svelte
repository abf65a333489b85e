<!-- @component A recording, which plays only when it is asked to, and the same in words. -->
<script lang="ts">
  import type { Media } from "../../backend/generated/protocol";
  import { t } from "../../words";
  import { addressOf } from "./addresses.svelte";

  let { recording, worded = true }: { recording: Media; worded?: boolean } = $props();

  const address = addressOf(() => recording);
</script>

<figure data-testid="voice-note">
  <audio controls src={address.current} aria-label={t("ui-media-voice-note")}></audio>
  {#if worded}<figcaption>{recording.description}</figcaption>{/if}
</figure>

<style>
  audio {
    display: block;
    width: 100%;
    min-height: var(--target);
    color-scheme: light;
  }
  figcaption {
    margin-top: var(--space-2);
    font: italic 1rem / 1.35 var(--font-body);
    text-transform: none;
  }
</style>
