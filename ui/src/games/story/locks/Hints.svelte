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
  import { t, wordMessage } from "../../../words";
  import WaitingForPartner from "../../WaitingForPartner.svelte";
  import type { BoardProps } from "../../engine";
  import { hasNoLink } from "../../noLink";
  import { wouldUseUp } from "./penalty.svelte";

  interface Props {
    hints: HintsView;
    clock: Clock;
    partner: string;
    act: BoardProps<View, Action>["act"];
    inSight: boolean;
    /** The partner only watches, so nobody has to agree. */
    alone: boolean;
  }

  let { hints, clock, partner, act, inSight, alone }: Props = $props();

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
    if (!untrack(() => inSight)) toast(t("ui-story-hints-arrived"));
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
          <h2 class="eyebrow">{t("ui-story-hints-numbered", { number: index + 1 })}</h2>
          <Markdown text={hint} headingLevel={3} />
        </div>
      {/each}
      {#if hints.left && (isFatal.current || hints.warning)}
        <p class="warning" data-testid="hint-warning">
          {wordMessage(hints.warningText, hints.warning ?? t("ui-story-hints-uses-up-the-clock"))}
        </p>
      {/if}
      {#if hints.partnerAsked}<p><b>{t("ui-story-hints-partner-asked", { partner })}</b></p>{/if}
    </div>
    {#if hints.iAsked}<WaitingForPartner
        text={t("ui-story-hints-waiting", { partner })}
        {partner}
      />{/if}
    {#if hints.left}
      <Button
        variant={hints.partnerAsked ? "primary" : "secondary"}
        icon={hints.iAsked ? undefined : Lightbulb}
        data-testid="ask-hint"
        onclick={() => act({ type: hints.iAsked ? "withdraw-hint" : "hint" })}
      >
        {#if hints.iAsked}
          {t("ui-story-hints-withdraw")}
        {:else}
          {hints.partnerAsked
            ? t("ui-story-hints-agree")
            : t("ui-story-hints-ask", { first: taken === 0 })}
        {/if}
      </Button>
    {/if}
    <p class="muted">
      {#if !hints.left}{t("ui-story-hints-none")}{:else if alone}{t("ui-story-hints-terms-alone", {
          left: hints.left,
          hasCost: costMs > 0,
          time: formatClock(costMs),
        })}{:else if hasNoLink()}{t("ui-story-hints-terms-unlinked", {
          left: hints.left,
          hasCost: costMs > 0,
          time: formatClock(costMs),
        })}{:else if costMs}{t("ui-story-hints-terms-with-cost", {
          left: hints.left,
          time: formatClock(costMs),
        })}{:else}{t("ui-story-hints-terms", { left: hints.left })}{/if}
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
