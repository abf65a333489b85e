<!-- @component A stand-in for the play frame, with the same room for the board. -->
<script lang="ts">
  import type { Play } from "../src/backend/generated/protocol";
  import Messages from "../src/components/Messages.svelte";
  import { loadEngine } from "../src/games/registry";
  import { themed } from "../src/kit/theme";

  let { play }: { play: Play } = $props();

  async function act(action: unknown) {
    console.info("act", JSON.stringify(action));
    return null;
  }
</script>

<main {@attach themed(play.theme)}>
  <h1>{play.stageInfo.title}</h1>
  {#await loadEngine(play.engine) then { Board, Debrief }}
    <div class="board" data-testid="board">
      {#if play.phase === "playing"}
        <Board {play} view={play.view} {act} scratch={() => undefined} />
      {:else}
        <div class="debrief">
          <Debrief {play} view={play.view} {act} scratch={() => undefined} />
        </div>
      {/if}
    </div>
  {/await}
  <Messages />
</main>

<style>
  main {
    display: grid;
    grid-template-rows: 56px minmax(0, 1fr);
    height: 100%;
    background: var(--bg);
  }
  h1 {
    place-self: center;
    font-size: 1rem;
  }
  .board {
    position: relative;
    container-type: size;
    overflow: hidden auto;
  }
  .debrief {
    container-type: inline-size;
    max-width: 36rem;
    margin: auto;
    padding: var(--space-4);
  }
</style>
