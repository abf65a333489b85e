<!-- @component The shelf of games. Either player may choose. -->
<script lang="ts">
  import FilePlus from "@lucide/svelte/icons/file-plus";
  import { run } from "../../backend/app.svelte";
  import type { State } from "../../backend/generated/protocol";
  import { onOneDevice, ownsLibrary } from "../../backend/questions";
  import Button from "../../components/Button.svelte";
  import Confirm from "../../components/Confirm.svelte";
  import Page from "../../components/Page.svelte";
  import { common } from "../../strings/common";
  import { library as words } from "../../strings/library";
  import { place } from "../place.svelte";
  import Shortcuts from "../Shortcuts.svelte";
  import Box from "./Box.svelte";
  import Endless from "./Endless.svelte";
  import Familiar from "./Familiar.svelte";
  import Filters from "./Filters.svelte";
  import FirstGame from "./FirstGame.svelte";
  import GameSheet from "./GameSheet.svelte";
  import { NO_FILTERS, firstGame, playsAlone, shelve } from "./order";
  import Shelf from "./Shelf.svelte";
  import Unfinished from "./Unfinished.svelte";

  let { app }: { app: State } = $props();
  let leaving = $state(false);

  const alone = $derived(app.link.seating === "none" || app.link.seating === "solo");
  const library = $derived(alone ? app.library.filter(playsAlone) : app.library);
  const first = $derived(alone ? undefined : firstGame(library));
  const games = $derived(shelve(library, place).filter((card) => card !== first));
  const chosen = $derived(library.find(({ id }) => id === place.game));

  function leave() {
    place.alone = false;
    if (app.link.seating !== "none") void run({ type: "close-table" });
  }
</script>

<Page
  testid="library"
  title={words.title(app.me.name, app.link.partner)}
  onback={() => (alone || onOneDevice(app.link) ? leave() : (leaving = true))}
  wide
>
  {#snippet actions()}<Shortcuts />{/snippet}

  <Familiar link={app.link} partners={app.partners} />
  <Unfinished {library} />
  {#if first}<FirstGame card={first} />{/if}
  <Filters {library} heading={first ? words.otherGames : words.games} shown={games.length} />
  <Shelf>
    {#each games as card (card.id)}
      <Box
        {card}
        ribbon={card.added ? words.added(ownsLibrary(app.link)) : undefined}
        testid="game-{card.id}"
        onclick={() => (place.game = card.id)}
      />
    {/each}
  </Shelf>
  {#if games.length === 0}
    <div class="panel stack">
      <p>{words.nothing}</p>
      <Button data-testid="clear-filters" onclick={() => Object.assign(place, NO_FILTERS)}>
        {words.clear}
      </Button>
    </div>
  {/if}
  <Endless {library} {alone} />
  {#if ownsLibrary(app.link)}
    <Button
      variant="quiet"
      icon={FilePlus}
      data-testid="open-add-game"
      onclick={() => (place.page = "add-game")}
    >
      {common.addGame}
    </Button>
  {/if}
</Page>

{#if chosen}<GameSheet card={chosen} {alone} />{/if}
{#if leaving}
  <Confirm
    question={words.leaveQuestion}
    consequence={words.leaveConsequence}
    action={words.leave}
    onconfirm={leave}
    onclose={() => (leaving = false)}
  />
{/if}
