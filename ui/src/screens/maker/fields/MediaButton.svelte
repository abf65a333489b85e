<!-- @component Chooses photos or a recording from the device, and stores them. -->
<script lang="ts">
  import FileMusic from "@lucide/svelte/icons/file-music";
  import ImagePlus from "@lucide/svelte/icons/image-plus";
  import type { MediaFile } from "../../../backend/generated/protocol";
  import { feedback } from "../../../kit/feedback";
  import { t } from "../../../words";
  import { addMedia, expectMedia } from "../media";

  interface Props {
    kind: "image" | "audio";
    label: string;
    /** How many may be chosen at once. */
    most?: number;
    onfile: (file: MediaFile) => void;
  }

  let { kind, label, most = 1, onfile }: Props = $props();

  let isBusy = $state(false);
  let refusals = $state<string[]>([]);
  const Icon = $derived(kind === "image" ? ImagePlus : FileMusic);

  async function choose(input: HTMLInputElement) {
    // Read now, since the maker may have left this page by the time that a photo is ready.
    const [chosen, room, own, take] = [[...(input.files ?? [])], most, kind, onfile];
    [isBusy, refusals] = [true, chosen.length > room ? [t("ui-maker-no-room", { n: room })] : []];
    for (const file of chosen.slice(0, room)) {
      const stored = await addMedia(file, own);
      if (typeof stored === "string") refusals.push(stored);
      else take(stored);
    }
    [isBusy, input.value] = [false, ""];
  }
</script>

<label class={["pressable", { large: most > 1 }]} aria-busy={isBusy}>
  <input
    class="covering"
    type="file"
    accept="{kind}/*"
    multiple={most > 1}
    disabled={isBusy}
    data-testid="choose-{kind}"
    onclick={() => feedback("tap")}
    onchange={(event) => expectMedia(choose(event.currentTarget))}
  />
  <Icon size={22} aria-hidden="true" />{isBusy ? t("ui-maker-working") : label}
</label>
{#each refusals as refusal, at (at)}<p role="alert" data-testid="media-problem">{refusal}</p>{/each}

<style>
  label {
    position: relative;
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: 48px;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    font-weight: 700;
    line-height: 1.2;
  }
  .large {
    min-height: 72px;
    border: 2px dashed;
    background: none;
    color: var(--accent-text);
  }
  p {
    order: 1;
    width: 100%;
    color: var(--bad);
  }
</style>
