<!-- @component The ways on from a finished game: again with roles swapped, a next game, or the library. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import type { Card, Link, Play } from "../../backend/generated/protocol";
  import { whatIsLacking } from "../../backend/questions";
  import Button from "../../components/Button.svelte";
  import KeyRow from "../../components/key/KeyRow.svelte";
  import { t } from "../../words";
  import { keysWon, nextGame, playsAlone } from "../library/order";
  import GameRow from "../library/GameRow.svelte";
  import { isAuthoring, place } from "../place.svelte";
  import type { RunCommand } from "./seat";
  import SwapButton from "./SwapButton.svelte";

  interface Props {
    library: Card[];
    link: Link;
    play: Play;
    runCommand: RunCommand;
    /** Told whether the ways on can be seen. An epilogue can put them several screens down. */
    onsight: (inSight: boolean) => void;
  }

  let { library, link, play, runCommand, onsight }: Props = $props();
  let ways: HTMLElement;

  const card = $derived(library.find(({ id }) => id === play.game));
  // A preview leads back to where it began.
  const isPreview = $derived(isAuthoring());
  const choices = $derived(
    library.filter((one) => (play.solo ? playsAlone(one) : !whatIsLacking(one, link))),
  );
  const next = $derived(isPreview ? undefined : nextGame(choices, play.game));

  async function leaveFor(game: string) {
    if (await runCommand({ type: "leave" })) place.game = game;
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
    <p class="muted">
      {keysWon(card) === card.keys.length
        ? t("ui-outcome-all-keys", { all: card.keys.length })
        : t("ui-outcome-some-keys", { won: keysWon(card), all: card.keys.length })}
    </p>
  </div>
{/if}
<div class="stack" tabindex="-1" bind:this={ways} {@attach watch}>
  {#if next}
    <h2 class="eyebrow">{t("ui-outcome-next-game")}</h2>
    <GameRow
      card={next}
      detail="{t('ui-library-engine', { engine: next.engine })} · {t('ui-library-minutes', {
        minutes: next.estimatedMinutes,
      })}"
      testid="next-game"
      onclick={() => leaveFor(next.id)}
    />
  {/if}
  {#if play.canSwap}<SwapButton {runCommand} replay />{/if}
  <Button variant="quiet" data-testid="to-library" onclick={() => leaveFor("")}>
    {isPreview ? t("ui-outcome-your-games") : t("ui-outcome-library")}
  </Button>
</div>

<style>
  .haul {
    gap: var(--space-2);
    padding-inline: var(--space-2);
    text-align: center;
  }
</style>
