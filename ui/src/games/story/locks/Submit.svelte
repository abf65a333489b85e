<!-- @component The button that tries an answer, what it risks, and the wait when a lock takes both players. -->
<script lang="ts">
  import type { Clock } from "../../../backend/generated/protocol";
  import type { LockView } from "../../../backend/generated/story";
  import Button from "../../../components/Button.svelte";
  import { formatClock } from "../../../kit/clock";
  import { t } from "../../../words";
  import { hasNoLink } from "../../noLink";
  import WaitingForPartner from "../../WaitingForPartner.svelte";
  import { awaitedMove } from "../lockStatus";
  import { isComplete, sameEntry, takesAgreement } from "./entries";
  import { wouldUseUp } from "./penalty.svelte";

  interface Props {
    lock: LockView;
    clock: Clock;
    entry: string[];
    partner: string;
    alone: boolean;
    onwithdraw: () => void;
  }

  let { lock, clock, entry, partner, alone, onwithdraw }: Props = $props();

  const isFatal = wouldUseUp(
    () => clock,
    () => lock.nextMissSeconds * 1000,
  );
  const kind = $derived(lock.input.type);
  const trimmed = $derived(entry.map((part) => part.trim()));
  const label = $derived.by(() => {
    if ((hasNoLink() || alone) && kind !== "accusation") return t("ui-story-lock-try-it");
    if (kind === "split") return t("ui-story-lock-send-half");
    if (!takesAgreement(lock.input)) return t("ui-story-lock-try-it");
    if (sameEntry(lock.theirs, entry)) return t("ui-story-lock-agree", { partner });
    return kind === "accusation" ? t("ui-story-lock-accuse") : t("ui-story-lock-propose");
  });
  const terms = $derived([
    !alone &&
      (hasNoLink()
        ? t("ui-story-lock-each-enters")
        : takesAgreement(lock.input) && t("ui-story-lock-must-agree")),
    lock.nextMissSeconds &&
      t("ui-story-lock-miss-cost", { time: formatClock(lock.nextMissSeconds * 1000) }),
    lock.attemptsLeft && t("ui-story-lock-tries-left", { tries: lock.attemptsLeft }),
  ]);
</script>

{#if isFatal.current}
  <p class="warning" role="status" data-testid="miss-warning">
    {t("ui-story-lock-miss-uses-up-the-clock")}
  </p>
{/if}
{#if sameEntry(lock.mine, trimmed)}
  <WaitingForPartner text={awaitedMove(lock, partner)} {partner} />
{:else}
  <Button variant="primary" type="submit" wide disabled={!isComplete(entry)} data-testid="try">
    {label}
  </Button>
{/if}
{#if lock.mine}
  <Button data-testid="withdraw" onclick={onwithdraw}>{t("ui-story-lock-withdraw")}</Button>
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
