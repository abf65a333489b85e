<!-- @component The two cards, this player's on the left: not yet played, face down, or turned over together. -->
<script lang="ts">
  import type { Answer, ByRole, Role } from "../../backend/generated/sync";
  import type { Play } from "../../backend/generated/protocol";
  import { sync } from "../../strings/sync";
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
  const roles: Role[] = $derived(play.role === "A" ? ["A", "B"] : ["B", "A"]);
</script>

<div class={["cards", { turned: reveal, alike: reveal?.score === 1 }]}>
  {#each roles as role, side (role)}
    <figure style:--side={side ? 1 : -1}>
      <figcaption>{play.names[role]}</figcaption>
      {#if laid[side]}
        <div class="laid">
          <div class="card">
            <div class="side"><CardBack {role} /></div>
            {#if reveal}
              <div class="side front">
                <CardFace {question} answer={reveal.answers[role]} {role} />
              </div>
            {:else}
              <span class="visually-hidden">{sync.faceDown}</span>
            {/if}
          </div>
        </div>
      {:else}
        <p class="place">{side ? sync.thinking : sync.yourMove}</p>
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
  figure {
    display: grid;
    grid-template: auto minmax(var(--card-height), auto) / 100%;
    gap: var(--space-2);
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
  .card,
  .side {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    border-radius: inherit;
  }
  .place {
    align-items: center;
    border: 1.5px dashed var(--outline);
    color: var(--muted);
    font: italic 1rem var(--font-display);
  }
  .laid {
    perspective: 800px;
    rotate: calc(var(--side) * 2deg);
    animation: lay 380ms var(--ease);
  }
  .card {
    transform-style: preserve-3d;
  }
  .side {
    grid-area: 1 / 1;
    box-shadow: var(--shadow);
    -webkit-backface-visibility: hidden;
    backface-visibility: hidden;
    transform: rotateY(0);
  }
  .front {
    transform: rotateY(180deg);
  }
  .turned .card {
    transform: rotateY(calc(var(--side) * 180deg));
    animation: turn 650ms 450ms ease-in-out backwards;
  }
  /* A match leans together and glows. */
  .alike .laid {
    rotate: calc(var(--side) * -2.5deg);
    translate: calc(var(--side) * -5px);
    transition: all 500ms 1s var(--spring);
  }
  .alike .front {
    box-shadow:
      0 0 0 2px var(--accent),
      0 0 34px -4px var(--accent);
    animation: glow 600ms 1s backwards;
  }
  @media (prefers-reduced-motion: reduce) {
    .alike .laid {
      transition: none;
    }
  }
  @keyframes lay {
    from {
      opacity: 0;
      transform: translateY(calc(var(--side) * -60px)) rotate(calc(var(--side) * 14deg)) scale(1.15);
    }
  }
  @keyframes turn {
    from {
      transform: rotateY(0);
    }
  }
  @keyframes glow {
    from {
      box-shadow: var(--shadow);
    }
  }
</style>
