<!-- @component The two cards, this player's on the left: not yet played, face down, or turned over together. -->
<script lang="ts">
  import type { Answer, ByRole } from "../../backend/generated/sync";
  import type { Play } from "../../backend/generated/protocol";
  import { otherRole } from "../../kit/roles";
  import { t } from "../../words";
  import type { Question } from "./answers";
  import CardBack from "./CardBack.svelte";
  import CardFace from "./CardFace.svelte";

  interface Props {
    play: Play;
    question: Question;
    /** Whether this player's card, and their partner's, are on the table. */
    laid?: [boolean, boolean];
    reveal: { answers: ByRole<Answer>; score: number } | null;
  }

  let { play, question, laid = [true, true], reveal }: Props = $props();
  const roles = $derived([play.role, otherRole(play.role)]);
</script>

<div class={["cards", { turned: reveal, alike: reveal?.score === 1 }]}>
  {#each roles as role, side (role)}
    <figure style:--side={side ? 1 : -1}>
      <figcaption>{play.names[role]}</figcaption>
      {#if laid[side]}
        <div class="laid">
          <div class="side reverse"><CardBack {role} /></div>
          {#if reveal}
            <div class="side front">
              <CardFace {question} answer={reveal.answers[role]} {role} />
            </div>
          {:else}
            <span class="visually-hidden">{t("ui-sync-face-down")}</span>
          {/if}
        </div>
      {:else}
        <div class="place">
          <div class="ghost"><CardBack {role} /></div>
          <p>{side ? t("ui-sync-thinking") : t("ui-sync-your-move")}</p>
        </div>
      {/if}
    </figure>
  {/each}
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, var(--card-width, 12rem)));
    justify-content: center;
    gap: var(--space-4);
    text-align: center;
  }
  /* With large text there is room for the words of only one card in a row. */
  @container (width < 15rem) {
    .turned {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  figure {
    display: grid;
    grid-template: auto minmax(var(--card-height), auto) / 100%;
    gap: clamp(4px, 1cqh, 8px);
    border-radius: var(--radius);
  }
  figcaption {
    overflow: hidden;
    color: var(--muted);
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .place,
  .laid,
  .side {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    border-radius: inherit;
  }
  .place {
    align-items: end;
    border: 1.5px dashed var(--outline);
    font: italic 1rem var(--font-display);
  }
  .ghost {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    opacity: 0.2;
    mask: linear-gradient(#000 45%, #0000 85%);
  }
  .place p {
    position: relative;
    padding-bottom: 8%;
  }
  .laid {
    perspective: 800px;
    rotate: calc(var(--side) * 2deg);
    animation: lay 380ms var(--ease);
  }
  .side {
    grid-area: 1 / 1;
    box-shadow: var(--shadow);
  }
  /* Each side makes a quarter turn, so that a webview without 3D still ends up showing the right one. */
  .turned .reverse {
    visibility: hidden;
    animation: turn-away 300ms 450ms ease-in backwards;
  }
  .front {
    animation: turn-up 350ms 750ms ease-out backwards;
  }
  /* A match leans together and glows. */
  .alike .laid {
    rotate: calc(var(--side) * -2.5deg);
    translate: calc(var(--side) * -5px);
    transition: all 500ms 1s var(--spring);
  }
  .alike figcaption {
    color: var(--text);
  }
  .alike .front {
    box-shadow:
      0 0 0 2px var(--accent),
      0 0 34px -4px var(--accent);
    animation:
      turn-up 350ms 750ms ease-out backwards,
      glow 600ms 1s backwards;
  }
  @keyframes lay {
    from {
      opacity: 0;
      transform: translateY(calc(var(--side) * -60px)) rotate(calc(var(--side) * 14deg)) scale(1.15);
    }
  }
  @keyframes turn-away {
    from {
      visibility: visible;
    }
    to {
      transform: rotateY(calc(var(--side) * 90deg)) scale(1.08);
    }
  }
  @keyframes turn-up {
    from {
      visibility: hidden;
      transform: rotateY(calc(var(--side) * -90deg)) scale(1.08);
    }
  }
  @keyframes glow {
    from {
      box-shadow: var(--shadow);
    }
  }
</style>
