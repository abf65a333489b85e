<!-- @component After a stage: the key won or the loss, the engine's account of it, and what comes next. -->
<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import { onMount, type Snippet } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import type { Play, State } from "../../backend/generated/protocol";
  import { keysUnsaved } from "../../backend/questions";
  import Button from "../../components/Button.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import { feedback } from "../../kit/feedback";
  import { announce } from "../../kit/messages.svelte";
  import { partnerName } from "../../kit/roles";
  import { t } from "../../words";
  import Award from "./Award.svelte";
  import Candle from "./Candle.svelte";
  import DoubleLock from "./DoubleLock.svelte";
  import Ending from "./Ending.svelte";
  import type { RunCommand } from "./seat";
  import StageCard from "./StageCard.svelte";
  import SwapButton from "./SwapButton.svelte";

  interface Props {
    app: State;
    play: Play;
    runCommand: RunCommand;
    shared: boolean;
    children: Snippet;
  }

  let { app, play, runCommand, shared, children }: Props = $props();

  const lost = $derived(play.phase === "lost");
  const won = $derived(play.phase === "won");
  const title = $derived.by(() => {
    if (won) return play.solo ? t("ui-outcome-won-alone") : t("ui-outcome-won");
    return lost ? t("ui-outcome-lost") : t("ui-outcome-cleared");
  });

  let ending = $state<Ending>();
  let waysOnAreInSight = $state(true);

  let letter = $state<HTMLElement>();
  let hasReadLetter = $state(false);

  function showLetter() {
    hasReadLetter = true;
    letter?.focus({ preventScroll: true });
    letter?.scrollIntoView({ behavior: prefersReducedMotion.current ? "instant" : "smooth" });
  }

  onMount(() => {
    feedback(lost ? "lose" : "win");
    announce([title, play.award?.name].filter(Boolean).join(". "));
  });
</script>

{#snippet lock()}
  <DoubleLock
    {play}
    {runCommand}
    {shared}
    action={lost ? t("ui-outcome-retry") : t("ui-outcome-next", { engine: play.engine })}
  />
{/snippet}

{#snippet signpost()}
  {#if play.letter && !hasReadLetter}
    <Button variant="primary" icon={ArrowDown} data-testid="to-letter" onclick={showLetter}>
      {t("ui-outcome-to-letter", { from: play.letter.from })}
    </Button>
  {:else}
    <Button icon={ArrowDown} data-testid="what-next" onclick={() => ending?.show()}>
      {t("ui-outcome-what-next")}
    </Button>
  {/if}
{/snippet}

<Page testid={play.phase} footer={won ? (waysOnAreInSight ? undefined : signpost) : lock}>
  {#if play.unlinked?.word}
    {#await import("../unlinked") then { ResultWord }}
      <ResultWord word={play.unlinked.word} partner={partnerName(play)} />
    {/await}
  {/if}
  <div class="stack top">
    {#if lost}<Candle out />{/if}
    {#if won || !play.award}<Headline {title} emblem={!lost && !play.award} />{/if}
    {#if play.award}
      <Award
        game={play.game}
        award={play.award}
        originalName={play.stageInfo.originalKeyName}
        deductions={play.letter ? [] : play.deductions}
        isOwnCount={Boolean(play.unlinked) && play.engine === "story"}
        unsaved={keysUnsaved(app)}
      />
    {/if}
    {#if play.streak && play.streak.best + play.streak.current > 0}
      <p class="eyebrow" data-testid="streak">
        {t("ui-outcome-streak", { current: play.streak.current, best: play.streak.best })}
      </p>
    {/if}
  </div>
  {#if !play.unlinked?.isTold}
    <div>{@render children()}</div>
  {:else if !play.unlinked.isMirrored}
    <p class="muted told" data-testid="told">
      {t("ui-outcome-told", { partner: partnerName(play) })}
    </p>
  {/if}
  {#if play.letter}
    <div class="stack" tabindex="-1" bind:this={letter}>
      {#await import("../gifts") then { Letter }}
        <Letter letter={play.letter} isNew={!play.practice} />
      {/await}
    </div>
  {/if}
  {#if play.nextStage}<StageCard {play} stage={play.stage + 1} info={play.nextStage} />{/if}
  {#if play.unlinked && !won}
    {#await import("../unlinked") then { Signs }}<Signs {play} unlinked={play.unlinked} />{/await}
  {/if}
  {#if won}
    <Ending
      bind:this={ending}
      library={app.library}
      link={app.link}
      {play}
      {runCommand}
      onsight={(inSight) => (waysOnAreInSight = inSight)}
    />
  {:else if play.canSwap}
    <SwapButton {runCommand} />
  {/if}
</Page>

<style>
  .top {
    padding-top: var(--space-4);
  }
  .top,
  .told {
    text-align: center;
  }
</style>
