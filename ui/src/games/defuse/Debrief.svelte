<!-- @component How it ended, the rule behind each strike and each unsolved module, and the device itself. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Action, Solution, View } from "../../backend/generated/defuse";
  import Markdown from "../../components/Markdown.svelte";
  import { t, wordMessage } from "../../words";
  import type { BoardProps } from "../engine";
  import Confetti from "./Confetti.svelte";
  import Device from "./device/Device.svelte";
  import { learnFrom } from "./lessons";
  import Readout from "./Readout.svelte";
  import { MODULES } from "./modules";

  let { view, play }: BoardProps<View, Action> = $props();

  onMount(() => learnFrom(view, play.deal));

  const answerOf = ({ answerText, answer }: Solution) => wordMessage(answerText, answer);

  /** A module whose strike already gave its answer needs no second card. */
  const untold = $derived(
    view.debrief?.unsolved.filter((armed) =>
      view.debrief?.mistakes.every(
        ({ solution }) =>
          solution.module !== armed.module || answerOf(solution) !== answerOf(armed),
      ),
    ) ?? [],
  );
</script>

{#snippet card(heading: string, solution: Solution, did?: string)}
  {const { name, formatAnswer = String } = $derived(MODULES[solution.kind])}
  <li class={{ strike: did }}>
    <h3>
      {heading} · {t("ui-defuse-casing-module", { position: solution.module, title: name() })}
    </h3>
    {#if did}<p><Markdown text={formatAnswer(did)} inline /></p>{/if}
    <p class="rule"><Markdown text={wordMessage(solution.ruleText, solution.rule)} inline /></p>
    <p><strong><Markdown text={formatAnswer(answerOf(solution))} inline /></strong></p>
  </li>
{/snippet}

{#snippet readout()}
  <Readout {view} time={view.debrief?.timerText ?? ""} />
{/snippet}

{#if view.debrief && view.device}
  {const { ending, timerText, mistakes } = $derived(view.debrief)}
  <div class="stack debrief" data-testid="defuse-debrief">
    <h2>
      {t("ui-defuse-debrief-ending", {
        ending: ending === "defused" && !view.timeLimitMs ? "practised" : ending,
        time: timerText,
      })}
    </h2>
    {#if ending !== "defused"}<Confetti />{/if}
    {#if mistakes.length + untold.length > 0}
      <ul class="plain stack">
        {#each mistakes as { timerText, did, didText, solution }, index (index)}
          {@render card(
            t("ui-defuse-debrief-strike", { number: index + 1, time: timerText }),
            solution,
            wordMessage(didText, did),
          )}
        {/each}
        {#each untold as solution (solution.module)}
          {@render card(t("ui-defuse-debrief-unsolved"), solution)}
        {/each}
      </ul>
    {:else}
      <p class="muted aside">{t("ui-defuse-debrief-flawless")}</p>
    {/if}
    <Device device={view.device} {readout} />
    {#if view.manualCode}
      <p class="muted aside">{t("ui-defuse-debrief-code")} <code>{view.manualCode}</code></p>
    {/if}
  </div>
{/if}

<style>
  .debrief {
    position: relative;
  }
  h2 {
    font-size: var(--text-large);
    text-align: center;
  }
  .aside {
    text-align: center;
  }
  code {
    color: var(--text);
    font: 700 1rem var(--font-mono);
    white-space: nowrap;
    -webkit-user-select: all;
    user-select: all;
  }
  li {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border-radius: 4px;
    background: var(--paper);
    box-shadow: var(--shadow);
    color: var(--ink);
  }
  h3 {
    color: var(--ink-muted);
    font: 700 0.8125rem/1.3 var(--font-mono);
    text-transform: uppercase;
  }
  .strike h3 {
    color: #a01b12;
  }
  .rule {
    padding: var(--space-2) var(--space-3);
    background: #f7dc6f80;
    border-radius: 3px;
  }
</style>
