<!-- @component The Technician's device or the Expert's manual and instruments, under the timer that they share. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Action, Kind, View } from "../../backend/generated/defuse";
  import { feedback, playNotes } from "../../kit/feedback";
  import { liveClock } from "../../kit/liveClock.svelte";
  import { announce, toastRefusal } from "../../kit/messages.svelte";
  import { partnerName } from "../../kit/roles";
  import { t } from "../../words";
  import type { BoardProps } from "../engine";
  import Device from "./device/Device.svelte";
  import { keeper } from "../kept.svelte";
  import { joinBox } from "./lessons";
  import Manual from "./manual/Manual.svelte";
  import { racedClock } from "./racedClock.svelte";
  import Readout from "./Readout.svelte";
  import { MODULES } from "./modules";

  let { play, view, act, scratch }: BoardProps<View, Action> = $props();

  const URGENT_MS = 15_000;
  const SPOKEN_TIMES = ["1:00", "0:30", "0:10"];

  const raced = racedClock(
    () => play.clock,
    () => view.race,
  );
  const clock = liveClock(() => raced.clock);
  const keep = keeper(
    "defuse",
    () => play,
    (key, value) => scratch(key, value),
  );
  const time = $derived(clock.text);
  const urgent = $derived((clock.remainingMs ?? Infinity) < URGENT_MS);

  async function move(action: Action) {
    toastRefusal(await act(action));
  }

  const learnt = untrack(() => joinBox(play));
  const partner = $derived(partnerName(play));
  const adviceOn = (kind: Kind) => (learnt[kind] ? undefined : MODULES[kind].lesson(partner));

  const controls = $derived({ move, keep, time, clock: raced.clock, partner, adviceOn });

  const isRacing = $derived(raced.isRacing);
  $effect(() => {
    if (!isRacing) return;
    untrack(() => {
      feedback("bad");
      announce(t("ui-defuse-readout-racing-now"));
    });
  });

  let before = untrack(() => view);
  $effect(() => {
    if (view.strikes > before.strikes) {
      feedback("bad");
      announce(t("ui-defuse-readout-struck", { strikes: view.strikes, most: view.maxStrikes }));
    } else if (view.solvedCount > before.solvedCount) {
      feedback("good");
      announce(t("ui-defuse-readout-safe-of", { safe: view.solvedCount, all: view.moduleCount }));
    }
    before = view;
  });

  const timed = $derived(view.timeLimitMs !== undefined);
  $effect(() => {
    if (timed && SPOKEN_TIMES.includes(time)) announce(t("ui-defuse-readout-time-left", { time }));
    if (urgent) playNotes([{ hz: 1320, length: 0.05, wave: "square" }]);
  });
</script>

{#snippet readout()}
  <Readout
    {view}
    {time}
    {urgent}
    {isRacing}
    rate={raced.clock.rate}
    isBlind={play.unlinked?.follows}
  />
{/snippet}

{#if view.device}
  <div class="bench" style:--across={Math.ceil(Math.sqrt(view.moduleCount))}>
    <Device device={view.device} {controls} {readout} />
    {#if view.manualCode}<p class="muted">
        {t("ui-defuse-manual-code", { code: view.manualCode })}
      </p>{/if}
  </div>
{:else if view.manual}
  {const advice = $derived(
    learnt.manual
      ? undefined
      : t("ui-defuse-manual-lesson", { partner, modules: view.moduleCount }),
  )}
  <Manual
    text={view.manual}
    data={view.pages}
    code={view.manualCode}
    instruments={view.instruments}
    {advice}
    {controls}
    {readout}
  />
{/if}

<style>
  .bench {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    max-width: calc(150px + var(--across) * 320px);
    min-height: 100%;
    margin: auto;
    padding: 0 min(8px, 1.3cqw) var(--space-4);
  }
  p {
    margin-top: var(--space-3);
    font: var(--text-small) var(--font-mono);
    text-align: center;
  }
</style>
