<!-- @component The closing line, and a till roll with a line for each visitor. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Action, View } from "../../backend/generated/till";
  import { announce } from "../../kit/messages.svelte";
  import { t, wordMessage } from "../../words";
  import type { BoardProps } from "../engine";
  import { lineOnTheRoll } from "./closingLine";
  import Verdict from "./Verdict.svelte";

  let { play, view }: BoardProps<View, Action> = $props();

  const line = $derived(wordMessage(view.lineText, view.line ?? ""));

  onMount(() => announce(line));
</script>

<div class="stack">
  {#if play.phase === "lost"}<p class="advice">
      {view.outOfTurn ? t("ui-till-advice-on-calling") : t("ui-till-advice")}
    </p>{/if}
  <section class="roll stack">
    <h2>{t("ui-till-roll")}</h2>
    <p class="line" data-testid="closing-line">{lineOnTheRoll(view.lineText) ?? line}</p>
    <ol class="plain">
      {#each view.receipts as receipt, index (index)}
        <li><Verdict {receipt} /></li>
      {/each}
    </ol>
  </section>
</div>

<style>
  .roll {
    padding: var(--space-5) var(--space-4);
    background: var(--paper);
    color: var(--ink);
    /* Torn along the bottom. */
    mask: conic-gradient(from -45deg at bottom, #0000, #000 1deg 89deg, #0000 90deg) 50% / 14px 100%;
    --size: 38px;
  }
  .advice {
    text-align: center;
    text-wrap: balance;
  }
  h2,
  .line {
    font-family: var(--font-mono);
    text-align: center;
  }
  h2 {
    color: var(--ink-muted);
    font-size: var(--text-small);
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
  .line {
    font-size: clamp(0.875rem, 4.3cqw, 1rem);
    white-space: pre-line;
    font-weight: 700;
    text-wrap: balance;
  }
  li {
    padding-block: var(--space-1);
    border-top: 1px dashed #0004;
  }
</style>
