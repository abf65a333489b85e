<!-- @component The hints taken so far, and the button that both must press for the next. -->
<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import { untrack } from "svelte";
  import type { Clock } from "../../../backend/generated/protocol";
  import type { Action, HintsView, View } from "../../../backend/generated/story";
  import Button from "../../../components/Button.svelte";
  import Markdown from "../../../components/Markdown.svelte";
  import { formatClock } from "../../../kit/clock";
  import { feedback } from "../../../kit/feedback";
  import { toast } from "../../../kit/messages.svelte";
  import { hints as words } from "../../../strings/story";
  import Awaited from "../../Awaited.svelte";
  import type { BoardProps } from "../../engine";
  import { wouldUseUp } from "./lastOfTheClock.svelte";

  interface Props {
    hints: HintsView;
    clock: Clock;
    partner: string;
    act: BoardProps<View, Action>["act"];
    inSight: boolean;
  }

  let { hints, clock, partner, act, inSight }: Props = $props();

  const costMs = $derived(hints.costSeconds * 1000);
  let section = $state<HTMLElement>();

  const isFatal = wouldUseUp(
    () => clock,
    () => costMs,
  );

  const taken = $derived(hints.shown.length);
  const takenBefore = untrack(() => taken);
  $effect(() => {
    if (taken === takenBefore) return;
    feedback("good");
    if (!untrack(() => inSight)) toast(words.arrived);
  });
  const isCalled = $derived(hints.partnerAsked);
  $effect(() => {
    if (isCalled) feedback("turn");
  });
  $effect(() => {
    if (taken > takenBefore || isCalled) section?.scrollIntoView({ block: "nearest" });
  });
</script>

{#if taken + hints.left > 0}
  <section class="stack" bind:this={section}>
    <div class="stack" aria-live="polite">
      {#each hints.shown as hint, index (index)}
        <div class="panel hint" data-testid="hint">
          <h2 class="eyebrow">{words.numbered(index + 1)}</h2>
          <Markdown text={hint} headingLevel={3} />
        </div>
      {/each}
      {#if hints.left && (isFatal.current || hints.warning)}
        <p class="warning" data-testid="hint-warning">{hints.warning ?? words.usesUpTheClock}</p>
      {/if}
      {#if hints.partnerAsked}<p><b>{words.partnerAsked(partner)}</b></p>{/if}
    </div>
    {#if hints.iAsked}<Awaited text={words.waiting(partner)} {partner} />{/if}
    {#if hints.left}
      <Button
        variant={hints.partnerAsked ? "primary" : "secondary"}
        icon={hints.iAsked ? undefined : Lightbulb}
        data-testid="ask-hint"
        onclick={() => act({ type: hints.iAsked ? "withdraw-hint" : "hint" })}
      >
        {#if hints.iAsked}
          {words.withdraw}
        {:else}
          {hints.partnerAsked ? words.agree : words.ask(taken === 0)}
        {/if}
      </Button>
    {/if}
    <p class="muted">
      {hints.left ? words.terms(hints.left, costMs ? formatClock(costMs) : null) : words.none}
    </p>
  </section>
{/if}

<style>
  section {
    gap: var(--space-2);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
    scroll-margin: var(--space-4);
  }
  .hint {
    animation: rise var(--slow) var(--ease);
  }
  p {
    text-align: center;
  }
  .muted {
    font-size: var(--text-small);
  }
  .warning {
    color: var(--bad);
    font-weight: 700;
  }
</style>
