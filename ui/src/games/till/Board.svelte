<!-- @component The booth. It shows the window, the drawer, or both to someone playing alone. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Action, View } from "../../backend/generated/till";
  import Button from "../../components/Button.svelte";
  import { feedback } from "../../kit/feedback";
  import { toast } from "../../kit/messages.svelte";
  import { partnerName } from "../../kit/roles";
  import { DOUBLE_TAP_MS } from "../../kit/taps";
  import { t, wordRefusal } from "../../words";
  import type { BoardProps } from "../engine";
  import Counter from "./Counter.svelte";
  import Drawer from "./Drawer.svelte";
  import Outside from "./Outside.svelte";
  import Queue from "./Queue.svelte";
  import Tally from "./Tally.svelte";

  let { play, view, act }: BoardProps<View, Action> = $props();

  /** While the next visitor steps up. A press now, by finger or by key, would be for someone not yet seen. */
  let busy = $state(false);
  let frowns = $state(false);
  const partner = $derived(play.solo ? null : partnerName(play));
  const lesson = $derived.by(() => {
    if (play.stage > 1 || view.receipts.length) return null;
    return partner
      ? t(view.window ? "ui-till-lesson-greeter" : "ui-till-lesson-cashier", { partner })
      : t("ui-till-lesson-alone");
  });

  async function move(action: Action) {
    const refusal = await act(action);
    frowns = refusal !== null;
    if (!refusal) return;
    feedback("bad");
    const why = wordRefusal(refusal);
    const advice = partner ? t("ui-till-recount-with", { partner }) : t("ui-till-recount");
    toast(refusal.reason === "wrong-change" ? `${why} ${advice}` : why);
  }

  async function greet(action: Action) {
    if (busy) return;
    busy = true;
    feedback("step");
    await move(action);
    setTimeout(() => (busy = false), DOUBLE_TAP_MS);
  }

  // The Cashier has their back to the window, and feels each visitor go too.
  let gone = untrack(() => view.receipts.length);
  $effect(() => {
    const outcome = view.receipts[gone]?.outcome;
    if (outcome) feedback(outcome === "lost" ? "bad" : "good");
    gone = view.receipts.length;
  });
</script>

{#snippet answer(type: "short" | "hand", variant: "primary" | "secondary")}
  <Button
    {variant}
    cue={null}
    aria-disabled={busy}
    data-testid={type}
    onclick={() => greet({ type })}
  >
    {t(type === "hand" ? "ui-till-hand" : "ui-till-short")}
  </Button>
{/snippet}

<div class={["booth", { alone: play.solo, teaching: lesson }]}>
  <Tally {view} />
  <Outside {view} {lesson} {frowns} />
  {#if view.window}
    <Counter window={view.window} />
    {#if view.window.waiting.length > 1}
      <Queue
        waiting={view.window.waiting}
        {busy}
        oncall={(index) => greet({ type: "call", index })}
      />
    {/if}
  {/if}
  {#if view.drawer}<Drawer drawer={view.drawer} greeter={partner} {move} />{/if}
  {#if view.window}
    <div class="actions">
      {@render answer("short", "secondary")}
      {@render answer("hand", "primary")}
    </div>
  {/if}
</div>

<style>
  .booth {
    display: flex;
    flex-direction: column;
    max-width: 40rem;
    min-height: 100%;
    margin: auto;
    --gutter: clamp(8px, 1.7cqh, 14px);
    --wood: repeating-linear-gradient(#0000 0 21px, #0000000f 0 23px), #7c4c26;
    --least: 5.25rem;
  }
  .alone {
    --gutter: clamp(5px, 1cqh, 8px);
    --least: 3rem;
    --tray: 8cqh;
    --well: 6cqh;
  }
  .teaching {
    --least: 6.75rem;
  }
  .actions {
    display: flex;
    grid-area: actions;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding: var(--gutter) var(--space-3);
  }
  .actions > :global(:first-child) {
    flex-grow: 1;
  }
  .actions > :global(:last-child) {
    flex: 100 1 9rem;
    min-height: clamp(48px, 8cqh, 54px);
    padding-inline: var(--space-2);
  }
  @container (width > 46rem) {
    .alone {
      display: grid;
      grid-template:
        "tally tally" auto
        "pier pier" minmax(8rem, 1fr)
        "counter tray" auto
        "counter drawer" auto
        "queue drawer" auto
        "actions drawer" min-content / 1fr 1fr;
      max-width: 62rem;
      --gutter: 14px;
      --tray: 12cqh;
      --well: 9cqh;
    }
    .alone:not(:has(:global(.queue))) > :global(.counter) {
      grid-row-end: queue;
    }
    .alone .actions {
      align-items: end;
    }
  }
</style>
