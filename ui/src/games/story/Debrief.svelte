<!-- @component What opening the lock showed, or how the story ends. -->
<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import type { Action, View } from "../../backend/generated/story";
  import Button from "../../components/Button.svelte";
  import Confirm from "../../components/Confirm.svelte";
  import Attached from "../../components/media/Attached.svelte";
  import { formatClock } from "../../kit/clock";
  import { takeFocus } from "../../kit/focus";
  import { toastRefusal } from "../../kit/messages.svelte";
  import { t, wordMessage } from "../../words";
  import type { BoardProps } from "../engine";
  import Prose from "./Prose.svelte";

  let { play, view, act }: BoardProps<View, Action> = $props();

  let confirming = $state(false);
  const ending = $derived(view.ending);
  const solved = $derived(ending?.outcome === "solved");
  const heading = $derived.by(() => {
    if (ending && ending.outcome !== "solved")
      return t("ui-story-debrief-lost", { outcome: ending.outcome });
    return view.isFinale ? t("ui-story-debrief-epilogue") : view.chapter.title;
  });
  const endingText = $derived(wordMessage(ending?.defaultText, ending?.text));
  const text = $derived([view.chapter.finding, endingText].filter(Boolean).join("\n\n"));
  async function reveal() {
    toastRefusal(await act({ type: "reveal" }));
  }
</script>

{#if ending}
  <div class="stack">
    <article class="stack page" data-testid="story-ending">
      <h2>{heading}</h2>
      {#if text}<Prose {text} opening={endingText !== "" && (view.isFinale || !solved)} />{/if}
      <Attached attached={ending.attached} title={heading} />
      {#if solved && view.isFinale}<p class="the-end">{t("ui-story-debrief-the-end")}</p>{/if}
    </article>
    <p class="muted tally">
      {t("ui-story-debrief-tally", {
        time: formatClock(play.clock.elapsedMs),
        hintsUsed: ending.tally.hintsUsed,
        wrongAnswers: ending.tally.wrongAnswers,
      })}
    </p>
    {#if ending.reveal}
      <article class="stack page" tabindex="-1" data-testid="solution" {@attach takeFocus}>
        <h2>{t("ui-story-debrief-solution")}</h2>
        <Prose text={ending.reveal} />
      </article>
    {:else if ending.canReveal}
      <Button
        variant="quiet"
        icon={Eye}
        data-testid="reveal"
        onclick={() => (solved ? reveal() : (confirming = true))}
      >
        {t("ui-story-debrief-reveal")}
      </Button>
    {/if}
  </div>
{/if}

{#if confirming}
  <Confirm
    question={t("ui-story-debrief-reveal-question")}
    consequence={play.unlinked
      ? t("ui-story-debrief-reveal-consequence-unlinked")
      : t("ui-story-debrief-reveal-consequence")}
    action={t("ui-story-debrief-reveal")}
    onconfirm={reveal}
    onclose={() => (confirming = false)}
  />
{/if}

<style>
  .page {
    --accent-text: #7d2018;
    gap: var(--space-4);
    padding: var(--space-5) 20px var(--space-5) var(--space-5);
    border-radius: 3px 12px 12px 3px;
    background-color: var(--paper);
    color: var(--ink);
    box-shadow:
      inset 14px 0 14px -12px #0008,
      3px 2px 0 var(--paper-shade),
      var(--shadow);
    animation: rise var(--slow) var(--ease);
  }
  h2 {
    font-size: var(--text-title);
    text-align: center;
  }
  h2::after {
    content: "";
    display: block;
    width: 48px;
    margin: var(--space-3) auto 0;
    border-top: 3px double var(--accent-text);
  }
  .the-end {
    font: italic var(--text-large) var(--font-display);
  }
  .the-end,
  .tally {
    text-align: center;
  }
</style>
