<!-- @component The booth. It shows the window, the drawer, or both to someone playing alone. -->
<script lang="ts">
  import type { Action, View } from "../../backend/generated/till";
  import Button from "../../components/Button.svelte";
  import { feedback } from "../../kit/feedback";
  import { toast } from "../../kit/messages.svelte";
  import { till } from "../../strings/till";
  import type { BoardProps } from "../engine";
  import Counter from "./Counter.svelte";
  import Drawer from "./Drawer.svelte";
  import Outside from "./Outside.svelte";
  import Tally from "./Tally.svelte";
  import Waiting from "./Waiting.svelte";

  let { play, view, act }: BoardProps<View, Action> = $props();

  /** Long enough that a double tap does not land on the next visitor. */
  const STEP_UP_MS = 350;
  let busy = $state(false);

  async function move(action: Action) {
    const refusal = await act(action);
    if (refusal) {
      feedback("bad");
      toast(refusal.message);
    }
    return !refusal;
  }

  async function greet(action: Action) {
    if (busy) return;
    busy = true;
    if (await move(action)) feedback(action.type === "hand" ? "good" : "step");
    setTimeout(() => (busy = false), STEP_UP_MS);
  }
</script>

<div class={["booth", { alone: view.window && view.drawer }]}>
  <div class="half front">
    <Tally {view} />
    <Outside {view} greeter={play.names.B} />
    {#if view.window}
      <Counter window={view.window} />
      {#if view.window.waiting.length > 1}
        <Waiting waiting={view.window.waiting} oncall={(index) => greet({ type: "call", index })} />
      {/if}
    {/if}
  </div>
  <div class="half">
    {#if view.drawer}<Drawer drawer={view.drawer} {move} />{/if}
    {#if view.window}
      <div class="actions">
        <Button data-testid="short" aria-disabled={busy} onclick={() => greet({ type: "short" })}>
          {till.short}
        </Button>
        <Button
          variant="primary"
          data-testid="hand"
          aria-disabled={busy}
          onclick={() => greet({ type: "hand" })}
        >
          {till.hand}
        </Button>
      </div>
    {/if}
  </div>
</div>

<style>
  .booth,
  .half {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  .booth {
    max-width: 34rem;
    min-height: 100%;
    margin: auto;
    --gutter: clamp(8px, 1.7cqh, 14px);
    --wood: repeating-linear-gradient(#0000 0 21px, #0000000f 0 23px), #7c4c26;
    --least: 84px;
  }
  .alone {
    --gutter: 8px;
    --least: 50px;
    --tray: 8cqh;
    --well: 6cqh;
  }
  .front {
    flex: 1;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding: var(--gutter) var(--space-3);
  }
  .actions > :global(:last-child) {
    flex: 1 1 9rem;
    padding-inline: var(--space-2);
  }
  @container (width > 46rem) {
    .alone {
      display: grid;
      grid-template-columns: 1.2fr 1fr;
      gap: var(--space-4);
      max-width: 62rem;
      padding: var(--space-4);
      --gutter: 14px;
      --tray: 15cqh;
      --well: 10cqh;
    }
    .alone > :last-child {
      justify-content: end;
    }
  }
</style>
