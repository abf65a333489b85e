<!-- @component Both clues, with what each was for and what it was taken for. A's opens first on both screens. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import MoveHorizontal from "@lucide/svelte/icons/move-horizontal";
  import X from "@lucide/svelte/icons/x";
  import type { Play } from "../../../backend/generated/protocol";
  import type { ByRole, Guessed } from "../../../backend/generated/sync";
  import { otherRole } from "../../../kit/roles";
  import { t } from "../../../words";
  import { describeAnswer, type Question } from "../answers";
  import Dial from "../dial/Dial.svelte";
  import { closeness } from "../dial/geometry";
  import Napkin from "../sketch/Napkin.svelte";
  import Slip from "./Slip.svelte";

  let { play, question, clues }: { play: Play; question: Question; clues: ByRole<Guessed> } =
    $props();
</script>

<div class={["results", question.type]}>
  {#if question.ends}
    <p class="ends">
      <span>{question.ends[0]}</span>
      <MoveHorizontal size={18} aria-hidden="true" />
      <span>{question.ends[1]}</span>
    </p>
  {/if}
  {#each ["A", "B"] as const as role, order (role)}
    {const { clue, target, guess, score } = $derived(clues[role])}
    {const gap = $derived(Math.abs(target - guess))}
    <figure class={{ hit: score === 1 }} style:--order={order} data-testid="clue-{role}">
      <figcaption>{play.names[role]}</figcaption>
      {#if question.ends}
        <div class="slip"><Slip {clue} /></div>
        <div class="picture"><Dial ends={question.ends} mark={target} needle={guess} /></div>
        <p class="verdict">{t("ui-sync-closeness", { band: closeness(gap), gap })}</p>
      {:else}
        <div class="picture"><Napkin {clue} replays /></div>
        <div class="verdict">
          <p class="thing">{describeAnswer(question, target)}</p>
          <p class="said">
            {#if score === 1}<Check size={16} aria-hidden="true" />{:else}
              <X size={16} aria-hidden="true" />
            {/if}
            {t("ui-sync-taken-for", {
              isRight: score === 1,
              name: play.names[otherRole(role)],
              guess: describeAnswer(question, guess),
            })}
          </p>
        </div>
      {/if}
    </figure>
  {/each}
</div>

<style>
  .results {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1) var(--space-3);
    text-align: center;
    --nib: 2.2;
    --slip-size: 1.4rem;
  }
  figure {
    display: grid;
    grid-row: span 3;
    grid-template: subgrid / 100%;
    --delay: calc(250ms + var(--order) * 650ms);
    --opened: calc(var(--delay) + 1s);
  }
  .dial figure {
    grid-row: span 4;
  }
  figcaption {
    overflow: hidden;
    color: var(--muted);
    font-weight: 700;
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .slip {
    align-self: center;
  }
  .sketch .picture {
    rotate: calc(var(--order) * 4deg - 2deg);
  }
  .hit .picture :global(svg) {
    filter: drop-shadow(0 0 10px color-mix(in srgb, var(--accent) 60%, #0000));
    animation: light 500ms var(--opened) backwards;
  }
  .verdict {
    font-size: var(--text-small);
    font-weight: 700;
    line-height: 1.2;
    animation: rise var(--slow) var(--opened) var(--spring) backwards;
  }
  .hit .verdict {
    color: var(--accent-text);
  }
  .thing {
    color: var(--text);
    font: 700 clamp(1.3rem, 7cqw, 1.75rem) / 1 var(--font-hand);
  }
  .said :global(svg) {
    vertical-align: -3px;
  }
  .ends {
    display: flex;
    grid-column: 1 / -1;
    justify-content: center;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-small);
    font-weight: 700;
    line-height: 1.15;
  }
  /* Two small dials share one line for their ends. */
  @container (height <= 44rem) {
    .dial .picture :global(p) {
      display: none;
    }
  }
  /* A tall screen has room for one large dial over the other. */
  @container (height > 44rem) {
    .dial {
      grid-template-columns: 100%;
      row-gap: var(--space-3);
      --dial-width: calc(62cqh - 16rem);
    }
    .dial figure {
      grid-row: auto;
      grid-template: auto auto / minmax(3rem, 1fr) minmax(0, auto) minmax(4rem, 1fr);
      align-items: center;
      gap: 6px var(--space-2);
    }
    .dial figcaption {
      text-align: end;
    }
    .dial .verdict {
      grid-area: 1 / 3;
      text-align: start;
    }
    .dial .picture {
      grid-area: 2 / 1 / auto / -1;
      color: var(--muted);
      font-size: var(--text-small);
    }
    .ends {
      display: none;
    }
  }
  @keyframes light {
    from {
      filter: none;
    }
  }
</style>
