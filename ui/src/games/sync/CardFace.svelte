<!-- @component The front of a card: one player's answer, in their own hand. -->
<script lang="ts">
  import type { Answer, Role } from "../../backend/generated/sync";
  import { t } from "../../words";
  import { nearerEnd, describeAnswer, strength, type Question } from "./answers";

  let { question, answer, role }: { question: Question; answer: Answer; role: Role } = $props();
  const words = $derived(describeAnswer(question, answer));
</script>

<div class="face" data-testid="card-{role}">
  {#if question.subject}
    <span class="kind">
      {question.subject === role ? t("ui-sync-truth") : t("ui-sync-guessed")}
    </span>
  {/if}
  {#if Array.isArray(answer)}
    <ol class="plain">
      {#each answer as position, place (position)}
        <li><b>{place + 1}</b><span>{question.items?.[position - 1]}</span></li>
      {/each}
    </ol>
  {:else if question.ends}
    <span class="kind">{strength(Number(answer))}</span>
    <p>{nearerEnd(question.ends, Number(answer))}</p>
    <span>{answer}</span>
  {:else}
    <p class={{ short: words.length <= 7 }}>{words}</p>
  {/if}
</div>

<style>
  .face {
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
    gap: var(--space-1);
    height: 100%;
    padding: clamp(10px, 2cqh, 16px) clamp(11px, 3.6cqw, 14px);
    outline: 1px solid color-mix(in srgb, var(--primary) 45%, var(--paper));
    outline-offset: -7px;
    border-radius: inherit;
    background: var(--paper);
    box-shadow: inset 0 0 22px var(--paper-shade);
    color: var(--ink);
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  p {
    font: 700 clamp(1.3rem, 7cqw, 2rem) / 1 var(--font-hand);
    text-wrap: balance;
  }
  .short {
    font-size: clamp(2rem, 11cqw, 3rem);
  }
  .kind {
    color: var(--ink-muted);
    font-size: 0.75rem;
    font-weight: 700;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  li {
    display: flex;
    align-items: center;
    gap: 6px;
    padding-block: clamp(1px, 1.5cqh - 6px, 5px);
    line-height: 1.1;
    font-size: clamp(var(--text-small), 4.2cqw, 1rem);
    text-align: start;
  }
  li + li {
    border-top: 1px solid #0002;
  }
  b {
    flex: none;
    font: 700 1.5rem / 1 var(--font-hand);
  }
</style>
