<!-- @component The top bar's clock. A countdown turns to a warning in its last half minute. -->
<script lang="ts">
  import type { Clock } from "../../backend/generated/protocol";
  import { MINUTE, displayUnit } from "../../kit/clock";
  import { liveClock } from "../../kit/liveClock.svelte";
  import { t } from "../../words";

  let { clock }: { clock: Clock } = $props();

  const live = liveClock(() => clock, displayUnit);
  const countdown = $derived(live.remainingMs !== null);
  const calm = $derived(displayUnit(live) === MINUTE);
  const minutes = $derived(
    live.remainingMs === null
      ? Math.floor(live.elapsedMs / MINUTE)
      : Math.ceil(live.remainingMs / MINUTE),
  );
</script>

<span
  role="timer"
  class={{ calm, countdown, urgent: (live.remainingMs ?? Infinity) < 30_000 }}
  aria-label={countdown ? t("ui-bar-time-left") : t("ui-bar-time-spent")}
  data-testid="clock"
>
  {#if calm}
    {t("ui-bar-minutes", { count: minutes })}
    <small>{countdown ? t("ui-bar-left") : t("ui-bar-played")}</small>
  {:else}
    {live.text}
  {/if}
</span>

<style>
  span {
    padding: 2px 6px;
    border-radius: var(--radius-small);
    color: var(--muted);
    font: 400 min(1rem, 20px) var(--font-mono);
    white-space: nowrap;
  }
  .countdown {
    color: var(--accent-text);
    font-size: min(1.25rem, 22px);
    font-weight: 700;
  }
  .calm {
    font: 700 min(1rem, 20px) / 1.15 var(--font-body);
    text-align: end;
  }
  small {
    display: block;
    font-size: min(var(--text-small), 17px);
    font-weight: 400;
  }
  .urgent {
    background: var(--bad);
    color: var(--bg);
  }
</style>
