<!-- @component The button that tries an answer, and where the two players stand when a lock takes both. -->
<script lang="ts">
  import type { LockView } from "../../../backend/generated/story";
  import Button from "../../../components/Button.svelte";
  import { formatClock } from "../../../kit/clock";
  import { lock as words } from "../../../strings/story";
  import { sameEntry, spoken } from "./entries";

  interface Props {
    lock: LockView;
    entry: string[];
    partner: string;
    onadopt: (entry: string[]) => void;
    onwithdraw: () => void;
  }

  let { lock, entry, partner, onadopt, onwithdraw }: Props = $props();

  const kind = $derived(lock.input.type);
  const takesAgreement = $derived(["choice", "order", "accusation"].includes(kind));
  const agrees = $derived(sameEntry(lock.theirs, entry));
  const label = $derived.by(() => {
    if (kind === "split") return words.sendHalf;
    if (!takesAgreement) return words.tryIt;
    if (agrees) return words.agree(partner);
    return kind === "accusation" ? words.accuse : words.propose;
  });
  const terms = $derived([
    takesAgreement && words.mustAgree,
    lock.nextMissSeconds && words.missCost(formatClock(lock.nextMissSeconds * 1000)),
    lock.attemptsLeft && words.triesLeft(lock.attemptsLeft),
  ]);
</script>

{#if lock.theirs && kind === "split"}
  <p class="news">{words.halfIsIn(partner)}</p>
{:else if lock.theirs && !agrees}
  <div class="panel stack">
    <p class="news">{lock.mine ? words.differ(partner) : words.proposed(partner)}</p>
    <p>{spoken(lock.input, lock.theirs)}</p>
    <Button data-testid="adopt" onclick={() => onadopt([...(lock.theirs ?? [])])}>
      {words.adopt(partner)}
    </Button>
  </div>
{/if}
{#if sameEntry( lock.mine, entry.map((part) => part.trim()) )}
  <p class="news" data-testid="waiting">{words.waiting(partner)}</p>
{:else}
  <Button
    variant="primary"
    type="submit"
    wide
    disabled={!entry.every((part) => part.trim())}
    data-testid="try"
  >
    {label}
  </Button>
{/if}
{#if lock.mine}
  <Button data-testid="withdraw" onclick={onwithdraw}>{words.withdraw}</Button>
{/if}
<p class="muted">{terms.filter(Boolean).join(" ")}</p>

<style>
  p {
    text-align: center;
  }
  .news {
    font-weight: 700;
  }
  .muted {
    margin-top: calc(-1 * var(--space-2));
    font-size: var(--text-small);
  }
</style>
