<!-- @component The button that tries an answer, what it risks, and the wait when a lock takes both players. -->
<script lang="ts">
  import type { Clock } from "../../../backend/generated/protocol";
  import type { LockView } from "../../../backend/generated/story";
  import Button from "../../../components/Button.svelte";
  import { formatClock } from "../../../kit/clock";
  import { lock as words } from "../../../strings/story";
  import Awaited from "../../Awaited.svelte";
  import { awaitedMove } from "../standing";
  import { isComplete, sameEntry, takesAgreement } from "./entries";
  import { wouldUseUp } from "./lastOfTheClock.svelte";

  interface Props {
    lock: LockView;
    clock: Clock;
    entry: string[];
    partner: string;
    onwithdraw: () => void;
  }

  let { lock, clock, entry, partner, onwithdraw }: Props = $props();

  const isFatal = wouldUseUp(
    () => clock,
    () => lock.nextMissSeconds * 1000,
  );
  const kind = $derived(lock.input.type);
  const trimmed = $derived(entry.map((part) => part.trim()));
  const label = $derived.by(() => {
    if (kind === "split") return words.sendHalf;
    if (!takesAgreement(lock.input)) return words.tryIt;
    if (sameEntry(lock.theirs, entry)) return words.agree(partner);
    return kind === "accusation" ? words.accuse : words.propose;
  });
  const terms = $derived([
    takesAgreement(lock.input) && words.mustAgree,
    lock.nextMissSeconds && words.missCost(formatClock(lock.nextMissSeconds * 1000)),
    lock.attemptsLeft && words.triesLeft(lock.attemptsLeft),
  ]);
</script>

{#if isFatal.current}
  <p class="warning" role="status" data-testid="miss-warning">{words.missUsesUpTheClock}</p>
{/if}
{#if sameEntry(lock.mine, trimmed)}
  <Awaited text={awaitedMove(lock, partner)} {partner} />
{:else}
  <Button variant="primary" type="submit" wide disabled={!isComplete(entry)} data-testid="try">
    {label}
  </Button>
{/if}
{#if lock.mine}
  <Button data-testid="withdraw" onclick={onwithdraw}>{words.withdraw}</Button>
{/if}
<p class="muted">{terms.filter(Boolean).join(" ")}</p>

<style>
  .warning {
    color: var(--bad);
    font-weight: 700;
  }
  p {
    text-align: center;
    margin-top: calc(-1 * var(--space-2));
    font-size: var(--text-small);
  }
</style>
