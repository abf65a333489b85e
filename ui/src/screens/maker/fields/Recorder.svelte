<!-- @component Records a voice note, or takes one that is already a file. -->
<script lang="ts">
  import Mic from "@lucide/svelte/icons/mic";
  import Square from "@lucide/svelte/icons/square";
  import type { MediaFile } from "../../../backend/generated/protocol";
  import Button from "../../../components/Button.svelte";
  import Sheet from "../../../components/Sheet.svelte";
  import { formatClock } from "../../../kit/clock";
  import { t } from "../../../words";
  import { addMedia, expectMedia } from "../media";
  import MediaButton from "./MediaButton.svelte";

  let { onfile, onclose }: { onfile: (file: MediaFile) => void; onclose: () => void } = $props();

  const MAX_SECONDS = 180;
  /** Every phone plays the first, and not every one can record it. */
  const TYPES = ["audio/mp4;codecs=mp4a.40.2", "audio/webm", "audio/mp4", "audio/ogg"];

  let recorder = $state.raw<MediaRecorder>();
  let seconds = $state(0);
  let problem = $state("");
  let isOpen = true;

  // Closing the sheet keeps what has been said.
  $effect(() => () => ((isOpen = false), recorder?.stop()));

  async function record() {
    const take = onfile;
    try {
      const mimeType = TYPES.find((type) => MediaRecorder.isTypeSupported(type));
      const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
      const release = () => stream.getTracks().forEach((track) => track.stop());
      if (!isOpen || recorder) return release();
      const own = new MediaRecorder(stream, { mimeType, audioBitsPerSecond: 48_000 });
      const timer = setInterval(() => ++seconds >= MAX_SECONDS && own.stop(), 1000);
      const keep = async (data: Blob) => {
        clearInterval(timer);
        release();
        const stored = await addMedia(new File([data], t("ui-media-voice-note")), "audio");
        recorder = undefined;
        if (typeof stored === "string") problem = stored;
        else take(stored);
      };
      own.ondataavailable = ({ data }) => expectMedia(keep(data));
      own.start();
      [recorder, seconds, problem] = [own, 0, ""];
    } catch {
      problem = t("ui-maker-no-microphone");
    }
  }
</script>

<Sheet title={t("ui-media-voice-note")} {onclose} testid="recorder">
  <p class={["time", { on: recorder }]} role="timer">{formatClock(seconds * 1000)}</p>
  {#if problem}<p class="problem" role="alert" data-testid="media-problem">{problem}</p>{/if}
  <p class="muted">{t("ui-maker-record-note")}</p>
  {#snippet footer()}
    <Button
      variant="primary"
      icon={recorder ? Square : Mic}
      data-testid="record"
      onclick={() => (recorder ? recorder.stop() : record())}
    >
      {recorder ? t("ui-maker-stop-recording") : t("ui-maker-record")}
    </Button>
    {#if !recorder}<MediaButton kind="audio" label={t("ui-maker-choose-recording")} {onfile} />{/if}
  {/snippet}
</Sheet>

<style>
  p {
    text-align: center;
  }
  .time {
    font: 700 var(--text-display) / 1.2 var(--font-mono);
  }
  .on,
  .problem {
    color: var(--bad);
  }
</style>
