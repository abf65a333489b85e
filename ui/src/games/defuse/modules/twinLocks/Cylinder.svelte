<!-- @component A keyhole that lies turned until a time on the clock, and then springs back. -->
<script lang="ts">
  import type { Clock } from "../../../../backend/generated/protocol";
  import { readClock } from "../../../../kit/clock";

  type Props = { until: number | null; clock: Clock; isOpen: boolean; name: string; news: string };

  let { until, clock, isOpen, name, news }: Props = $props();
  let isTurned = $state(false);

  $effect(() => {
    const left = (until ?? 0) - readClock(clock).elapsedMs;
    isTurned = left > 0;
    if (left <= 0) return;
    const timer = setTimeout(() => (isTurned = false), left);
    return () => clearTimeout(timer);
  });
</script>

<div>
  <svg viewBox="-20 -20 40 40" class={{ turned: isTurned || isOpen }} aria-hidden="true">
    <path d="M0-11a6 6 0 0 1 3 11l2 11H-5l2-11a6 6 0 0 1 3-11z" />
  </svg>
  <span dir="auto" aria-hidden="true">{name}</span>
  <p class="visually-hidden" role="status">{isTurned ? news : ""}</p>
</div>

<style>
  div {
    display: grid;
    flex: none;
    justify-items: center;
    gap: 3px;
    width: 52px;
  }
  svg {
    width: 34px;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #ffe9b0, #b98a35);
    box-shadow: 0 0 0 2px #0c0d0f;
    fill: #1c1503;
    transition: rotate var(--slow) var(--spring);
  }
  .turned {
    box-shadow:
      0 0 0 2px #fff,
      0 0 14px 3px #ffc14d;
    rotate: 90deg;
  }
  span {
    max-width: 100%;
    overflow: hidden;
    font: 700 12px/1.2 var(--font-mono);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
