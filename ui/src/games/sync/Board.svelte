<!-- @component A round: the meter, and the prompt in play. -->
<script lang="ts">
  import type { Action, Asking, View } from "../../backend/generated/sync";
  import { toast } from "../../kit/messages.svelte";
  import { partnerName } from "../../kit/roles";
  import { t } from "../../words";
  import type { BoardProps } from "../engine";
  import { keeper } from "../kept.svelte";
  import Meter from "./Meter.svelte";
  import Turn from "./Turn.svelte";

  let { play, view, act, scratch }: BoardProps<View, Action> = $props();

  const keep = keeper(
    "sync",
    () => play,
    (key, value) => scratch(key, value),
  );

  // A prompt that vanishes under someone's thumb needs a word of explanation.
  let before: Asking | null = null;
  $effect(() => {
    const now = view.prompt;
    if (before && now?.number === before.number && now.serial !== before.serial)
      toast(
        play.unlinked
          ? t("ui-sync-skipped-here", { name: partnerName(play) })
          : t("ui-sync-skipped"),
      );
    before = now;
  });
</script>

<div class={["round", { clues: view.prompt?.clues }]}>
  <Meter {play} {view} />
  {#each view.prompt ? [view.prompt] : [] as prompt (prompt.serial)}
    <Turn {play} {view} {act} {prompt} {keep} />
  {/each}
</div>

<style>
  .round {
    display: flex;
    flex-direction: column;
    gap: clamp(8px, 2.4cqh, 24px);
    max-width: 30rem;
    min-height: 100%;
    margin: auto;
    padding: var(--space-2) var(--space-4) var(--space-3);
    overflow: clip;
    background: radial-gradient(closest-side, var(--halo), transparent);
  }
  /* Two clues open one after the other, which takes longer than turning the cards. */
  .clues {
    --reveal: 2s;
  }
</style>
