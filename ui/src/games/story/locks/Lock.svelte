<!-- @component The question, a way to answer it, and what has been tried. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Action, LockView, View } from "../../../backend/generated/story";
  import Markdown from "../../../components/Markdown.svelte";
  import { feedback } from "../../../kit/feedback";
  import { announce, toast } from "../../../kit/messages.svelte";
  import { lock as words } from "../../../strings/story";
  import type { BoardProps } from "../../engine";
  import { getDesk } from "../desk.svelte";
  import { actionFor, entryFrom, sameEntry, spoken } from "./entries";
  import Inputs from "./Inputs.svelte";
  import Misses from "./Misses.svelte";
  import Padlock from "./Padlock.svelte";
  import Submit from "./Submit.svelte";

  interface Props {
    lock: LockView;
    partner: string;
    act: BoardProps<View, Action>["act"];
    inSight: boolean;
  }

  let { lock, partner, act, inSight }: Props = $props();

  const desk = getDesk();
  const entry = $derived(entryFrom(lock.input, desk.draft));
  let remark = $state("");
  let sending = false;

  function change(draft: string[]) {
    desk.draft = draft;
    remark = "";
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (sending || !entry.every((part) => part.trim())) return;
    if (lock.misses.some((miss) => sameEntry(miss.entry, entry))) {
      remark = words.alreadyTried;
      return;
    }
    sending = true;
    remark = "";
    const refusal = await act(actionFor(lock.input, entry));
    sending = false;
    if (refusal) remark = refusal.message;
  }

  let missesHeard = untrack(() => lock.missCount);
  $effect(() => {
    const miss = lock.misses.at(-1);
    if (lock.missCount === missesHeard || !miss) return;
    missesHeard = lock.missCount;
    const parts = miss.rightParts === null ? "" : words.rightParts(miss.rightParts, entry.length);
    remark = `${words.wrong} ${parts && `${parts}.`}`;
    feedback("bad");
    if (!inSight) toast(`${spoken(lock.input, miss.entry)}: ${remark}`);
  });

  const partnerIsWaiting = $derived(lock.theirs !== null);
  $effect(() => {
    if (partnerIsWaiting && untrack(() => inSight)) announce(words.proposed(partner));
  });
</script>

<form class="stack" {onsubmit} data-testid="lock" data-input={lock.input.type}>
  {#key lock.missCount}<Padlock rattles={lock.missCount > 0} />{/key}
  <div class="prompt"><Markdown text={lock.prompt} /></div>
  <Inputs {lock} {entry} {partner} onchange={change} />
  <p class="remark" role="status" data-testid="remark">{remark}</p>
  <Submit {lock} {entry} {partner} onadopt={change} onwithdraw={() => act({ type: "withdraw" })} />
  <Misses {lock} />
</form>

<style>
  form {
    gap: var(--space-4);
  }
  .prompt {
    font: 700 1.3125rem / 1.25 var(--font-heading);
    font-variant-numeric: lining-nums;
    text-align: center;
    text-wrap: balance;
  }
  .remark {
    color: var(--accent-text);
    font-weight: 700;
    text-align: center;
  }
  .remark:empty {
    margin-top: calc(-1 * var(--space-4));
  }
</style>
