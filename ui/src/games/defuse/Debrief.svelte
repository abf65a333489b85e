<!-- @component How it ended, the rule behind each strike and each unsolved module, and the device itself. -->
<script lang="ts">
  import type { Action, Solution, View } from "../../backend/generated/defuse";
  import Markdown from "../../components/Markdown.svelte";
  import { defuse } from "../../strings/defuse";
  import type { BoardProps } from "../engine";
  import Device from "./device/Device.svelte";
  import Readout from "./Readout.svelte";

  let { view }: BoardProps<View, Action> = $props();
  const words = defuse.debrief;

  /** A module whose strike already gave its answer needs no second card. */
  const untold = $derived(
    view.debrief?.unsolved.filter(({ module, answer }) =>
      view.debrief?.mistakes.every(
        ({ solution }) => solution.module !== module || solution.answer !== answer,
      ),
    ) ?? [],
  );
</script>

{#snippet card(heading: string, solution: Solution, did?: string)}
  <li class={{ strike: did }}>
    <h3>{heading} · {defuse.casing.module(solution.module, defuse.kinds[solution.kind])}</h3>
    {#if did}<p><Markdown text={did} inline /></p>{/if}
    <p class="rule"><Markdown text={solution.rule} inline /></p>
    <p><strong><Markdown text={solution.answer} inline /></strong></p>
  </li>
{/snippet}

{#snippet readout()}
  <Readout {view} time={view.debrief?.timerText ?? ""} />
{/snippet}

{#if view.debrief && view.device}
  <div class="stack" data-testid="defuse-debrief">
    <h2>
      {words[
        view.debrief.ending === "defused" && !view.timeLimitMs ? "practised" : view.debrief.ending
      ](view.debrief.timerText)}
    </h2>
    {#if view.debrief.mistakes.length + untold.length > 0}
      <ul class="plain stack">
        {#each view.debrief.mistakes as { timerText, did, solution }, index (index)}
          {@render card(words.strike(index + 1, timerText), solution, did)}
        {/each}
        {#each untold as solution (solution.module)}
          {@render card(words.unsolved, solution)}
        {/each}
      </ul>
    {:else}
      <p class="muted aside">{words.flawless}</p>
    {/if}
    <Device device={view.device} {readout} />
    {#if view.manualCode}
      <p class="muted aside">{words.code} <code>{view.manualCode}</code></p>
    {/if}
  </div>
{/if}

<style>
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
