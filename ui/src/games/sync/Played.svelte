<!-- @component One prompt in the list of a round: what both said, what it scored, and whether it is kept. -->
<script lang="ts">
  import type { Play, Role } from "../../backend/generated/protocol";
  import type { Action, Memory } from "../../backend/generated/sync";
  import Markdown from "../../components/Markdown.svelte";
  import { t } from "../../words";
  import { describeAnswer, describeClue } from "./answers";
  import KeepButton from "./KeepButton.svelte";
  import { gained } from "./score";
  import Napkin from "./sketch/Napkin.svelte";

  interface Props {
    play: Play;
    memory: Memory;
    number: number;
    send: (move: Action) => void;
  }

  let { play, memory, number, send }: Props = $props();

  const { answers, clues } = $derived(memory);
  const lineOf = (role: Role) => ({
    who: play.names[role],
    what: clues ? describeClue(memory, clues[role]) : describeAnswer(memory, answers[role]),
    sketch: clues && typeof clues[role].clue !== "string" ? clues[role].clue : null,
  });
  const lines = $derived.by(() => {
    const [a, b] = [lineOf("A"), lineOf("B")];
    return !clues && a.what === b.what ? [{ ...a, who: t("ui-sync-both") }] : [a, b];
  });
</script>

<li>
  <div class="said">
    <Markdown text={memory.text} inline />
    {#each lines as { who, what, sketch }, side (side)}
      <div class="line">
        {#if sketch}<div class="thumbnail"><Napkin clue={sketch} /></div>{/if}
        <p class="muted"><b>{who}:</b> {what}</p>
      </div>
    {/each}
  </div>
  <div class="margin">
    {#if memory.score > 0}<b class="gain">{gained(memory.score)}</b>{/if}
    <KeepButton {play} {number} kept={memory.kept} {send} inList />
  </div>
</li>

<style>
  li {
    display: flex;
    gap: var(--space-3);
    padding-block: var(--space-3);
    border-top: 1px solid var(--line);
  }
  .said,
  p {
    flex: 1;
    min-width: 0;
  }
  .line {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .thumbnail {
    width: 56px;
    margin-top: var(--space-1);
    --nib: 3.5;
  }
  .margin {
    display: grid;
    align-content: start;
    justify-items: center;
  }
  .gain {
    color: var(--accent-text);
  }
</style>
