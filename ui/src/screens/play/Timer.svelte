<!-- @component The top bar's clock. A countdown turns to a warning in its last half minute. -->
<script lang="ts">
  import type { Clock } from "../../backend/generated/protocol";
  import { liveClock } from "../../kit/liveClock.svelte";
  import { bar } from "../../strings/play";

  let { clock }: { clock: Clock } = $props();

  const live = liveClock(() => clock);
  const countdown = $derived(live.remainingMs !== null);
</script>

<span
  role="timer"
  class={{ countdown, urgent: (live.remainingMs ?? Infinity) < 30_000 }}
  aria-label={countdown ? bar.timeLeft : bar.timeSpent}
  data-testid="clock"
>
  {live.text}
</span>

<style>
  span {
    padding: 2px 6px;
    border-radius: var(--radius-small);
    color: var(--muted);
    font: 400 min(1rem, 20px) var(--font-mono);
  }
  .countdown {
    color: var(--accent-text);
    font-size: min(1.25rem, 22px);
    font-weight: 700;
  }
  .urgent {
    background: var(--bad);
    color: var(--bg);
  }
</style>
