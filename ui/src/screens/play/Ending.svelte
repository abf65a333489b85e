<!-- @component The ways on from a finished game: again with roles swapped, a next game, or the library. -->
<script lang="ts">
  import type { Card, Play } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import { library as words } from "../../strings/library";
  import { outcome } from "../../strings/play";
  import { nextGame, playsAlone } from "../library/order";
  import Strip from "../library/Strip.svelte";
  import { place } from "../place.svelte";
  import type { Tell } from "./seat";
  import SwapButton from "./SwapButton.svelte";

  let { library, play, tell }: { library: Card[]; play: Play; tell: Tell } = $props();
  const next = $derived(nextGame(play.solo ? library.filter(playsAlone) : library, play.game));

  async function leaveFor(game: string) {
    if (await tell({ type: "leave" })) place.game = game;
  }
</script>

<div class="stack">
  {#if next}
    <h2 class="eyebrow">{outcome.nextGame}</h2>
    <Strip
      card={next}
      detail={words.minutes(next.estimatedMinutes)}
      testid="next-game"
      onclick={() => leaveFor(next.id)}
    />
  {/if}
  {#if play.canSwap}<SwapButton {tell} replay />{/if}
  <Button data-testid="to-library" onclick={() => leaveFor("")}>{outcome.library}</Button>
</div>
