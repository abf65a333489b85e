<!-- @component The ways on from a finished game: again with roles swapped, a next game, or the library. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import type { Card, Play } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import KeyRow from "../../components/key/KeyRow.svelte";
  import { kindName, library as words } from "../../strings/library";
  import { outcome } from "../../strings/play";
  import { keysWon, nextGame, playsAlone } from "../library/order";
  import Strip from "../library/Strip.svelte";
  import { place } from "../place.svelte";
  import type { Tell } from "./seat";
  import SwapButton from "./SwapButton.svelte";

  interface Props {
    library: Card[];
    play: Play;
    tell: Tell;
    /** Told whether the ways on can be seen. An epilogue can put them several screens down. */
    onsight: (inSight: boolean) => void;
  }

  let { library, play, tell, onsight }: Props = $props();
  let ways: HTMLElement;

  const card = $derived(library.find(({ id }) => id === play.game));
  // A preview leads back to where it began.
  const isPreview = $derived(place.page === "add-game");
  const choices = $derived(play.solo ? library.filter(playsAlone) : library);
  const next = $derived(isPreview ? undefined : nextGame(choices, play.game));

  async function leaveFor(game: string) {
    if (await tell({ type: "leave" })) place.game = game;
  }

  export function show(): void {
    ways.focus({ preventScroll: true });
    ways.scrollIntoView({ behavior: prefersReducedMotion.current ? "instant" : "smooth" });
  }

  function watch(element: HTMLElement) {
    const threshold = 0.5;
    const observer = new IntersectionObserver(
      (changes) =>
        changes.forEach(({ intersectionRatio }) => onsight(intersectionRatio >= threshold)),
      { threshold },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

{#if card && card.keys.length > 1 && !play.practice}
  <div class="panel stack haul" data-testid="haul">
    <KeyRow {card} length={72} />
    <p class="muted">{outcome.haul(keysWon(card), card.keys.length)}</p>
  </div>
{/if}
<div class="stack" tabindex="-1" bind:this={ways} {@attach watch}>
  {#if next}
    <h2 class="eyebrow">{outcome.nextGame}</h2>
    <Strip
      card={next}
      detail="{kindName(next.engine)} · {words.minutes(next.estimatedMinutes)}"
      testid="next-game"
      onclick={() => leaveFor(next.id)}
    />
  {/if}
  {#if play.canSwap}<SwapButton {tell} replay />{/if}
  <Button variant="quiet" data-testid="to-library" onclick={() => leaveFor("")}>
    {isPreview ? outcome.yourGames : outcome.library}
  </Button>
</div>

<style>
  .haul {
    gap: var(--space-2);
    padding-inline: var(--space-2);
    text-align: center;
  }
</style>
