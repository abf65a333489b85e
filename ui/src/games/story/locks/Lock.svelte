<!-- @component The question, a way to answer it, and what has been tried. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { Clock } from "../../../backend/generated/protocol";
  import type { Action, LockView, View } from "../../../backend/generated/story";
  import Markdown from "../../../components/Markdown.svelte";
  import { feedback } from "../../../kit/feedback";
  import { announce, toast } from "../../../kit/messages.svelte";
  import { t, wordMessage, wordRefusal } from "../../../words";
  import type { BoardProps } from "../../engine";
  import { hasNoLink } from "../../noLink";
  import { getDesk } from "../desk.svelte";
  import { partnersMove, verdictOn } from "../lockStatus";
  import { actionFor, entryFrom, isComplete, sameEntry, spoken, takesAgreement } from "./entries";
  import Inputs from "./Inputs.svelte";
  import Misses from "./Misses.svelte";
  import Padlock from "./Padlock.svelte";
  import Proposal from "./Proposal.svelte";
  import ScanCard from "./ScanCard.svelte";
  import Submit from "./Submit.svelte";

  interface Props {
    lock: LockView;
    clock: Clock;
    partner: string;
    act: BoardProps<View, Action>["act"];
    inSight: boolean;
    /** The partner only watches. */
    alone: boolean;
  }

  let { lock, clock, partner, act, inSight, alone }: Props = $props();

  const desk = getDesk();
  const entry = $derived(entryFrom(lock.input, desk.draft, hasNoLink()));
  const isShared = $derived(takesAgreement(lock.input));
  let form = $state<HTMLFormElement>();
  let remark = $state("");
  let sending = false;

  function change(draft: string[]) {
    desk.draft = draft;
    remark = "";
  }

  /** For when the button that was pressed goes away. */
  async function goToSubmit() {
    await tick();
    form?.querySelector<HTMLElement>("[type=submit]")?.focus();
  }

  function adopt() {
    change([...(lock.theirs ?? [])]);
    void goToSubmit();
  }

  async function submit(entry: string[]) {
    if (sending || !isComplete(entry)) return;
    // The host knows better, but one of an older release would charge again.
    if (!hasNoLink() && lock.misses.some((miss) => sameEntry(miss.entry, entry))) {
      remark = t("ui-story-lock-already-tried");
      feedback("bad");
      return;
    }
    sending = true;
    remark = "";
    const refusal = await act(actionFor(lock.input, entry));
    sending = false;
    if (!refusal) return;
    remark = wordRefusal(refusal);
    feedback("bad");
  }

  let missesHeard = untrack(() => lock.missCount);
  $effect(() => {
    const miss = lock.misses.at(-1);
    if (lock.missCount === missesHeard || !miss) return;
    missesHeard = lock.missCount;
    remark = verdictOn(lock.input, miss);
    feedback("bad");
    if (!inSight) toast(remark);
  });

  const news = $derived(partnersMove(lock, partner));
  $effect(() => {
    if (!news) return;
    feedback("turn");
    if (untrack(() => inSight)) announce(news);
  });
</script>

{#snippet proposal(heading: string)}
  {#if isShared && lock.theirs && !sameEntry(lock.theirs, entry)}
    <Proposal {heading} answer={spoken(lock.input, lock.theirs)} {partner} onadopt={adopt} />
  {/if}
{/snippet}

<form
  class="stack"
  bind:this={form}
  onsubmit={(event) => (event.preventDefault(), submit(entry))}
  data-testid="lock"
  data-input={lock.input.type}
>
  {#if isShared}<Padlock misses={lock.missCount} />{/if}
  <div class="story-prompt"><Markdown text={wordMessage(lock.promptText, lock.prompt)} /></div>
  {#if !lock.mine}{@render proposal(t("ui-story-lock-proposed", { partner }))}{/if}
  <Inputs {lock} {entry} {partner} onchange={change} />
  <p class="remark" role="status" data-testid="remark">{remark}</p>
  {#if lock.mine}{@render proposal(t("ui-story-lock-differ", { partner }))}{/if}
  <Submit
    {lock}
    {clock}
    {entry}
    {partner}
    {alone}
    onwithdraw={() => act({ type: "withdraw" }).then(goToSubmit)}
  />
  {#if lock.takesAScan}<ScanCard onscan={(text) => submit([text])} />{/if}
  <Misses {lock} />
</form>

<style>
  form {
    --room: clamp(10px, 2.2cqh, 16px);
    gap: var(--room);
  }
  :global(.story-prompt) {
    font: 700 clamp(1.125rem, 3.4cqh, 1.375rem) / 1.25 var(--font-heading);
    font-variant-numeric: lining-nums;
    text-align: center;
    text-wrap: balance;
  }
  .remark {
    color: var(--accent-text);
    font-weight: 700;
    text-align: center;
    text-wrap: balance;
  }
  .remark:empty {
    margin-top: calc(-1 * var(--room));
  }
</style>
