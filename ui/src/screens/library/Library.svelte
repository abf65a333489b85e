<!-- @component The shelf of games. Either player may choose. -->
<script lang="ts">
  import FilePlus from "@lucide/svelte/icons/file-plus";
  import Gift from "@lucide/svelte/icons/gift";
  import { run } from "../../backend/app.svelte";
  import type { Card, State } from "../../backend/generated/protocol";
  import { isUnlinked, onOneDevice, ownsLibrary, whatIsLacking } from "../../backend/questions";
  import Button from "../../components/Button.svelte";
  import Confirm from "../../components/Confirm.svelte";
  import Page from "../../components/Page.svelte";
  import { t } from "../../words";
  import RouteNote from "../connect/RouteNote.svelte";
  import { openMaker, place } from "../place.svelte";
  import Shortcuts from "../Shortcuts.svelte";
  import GameTile from "./GameTile.svelte";
  import Endless from "./Endless.svelte";
  import RecognisePrompt from "./RecognisePrompt.svelte";
  import Filters from "./Filters.svelte";
  import FirstGame from "./FirstGame.svelte";
  import GameRow from "./GameRow.svelte";
  import GameSheet from "./GameSheet.svelte";
  import { NO_FILTERS, firstGame, isJustUnwrapped, playsAlone, filterAndSort } from "./order";
  import Saves from "./Saves.svelte";
  import Shelf from "./Shelf.svelte";
  import Unfinished from "./Unfinished.svelte";

  let { app }: { app: State } = $props();
  let leaving = $state(false);

  const alone = $derived(app.link.seating === "none" || app.link.seating === "solo");
  const library = $derived(alone ? app.library.filter(playsAlone) : app.library);
  const playable = $derived(library.filter((card) => !whatIsLacking(card, app.link)));
  const first = $derived(alone || app.specials?.keys ? undefined : firstGame(playable));
  const games = $derived(filterAndSort(library, place).filter((card) => card !== first));
  const chosen = $derived(library.find(({ id }) => id === place.game));
  const saved = $derived(library.find(({ id }) => id === place.saves));

  const hasGifts = $derived(
    !alone &&
      (place.offered.game ||
        app.giftOffers ||
        app.hiddenGifts ||
        app.library.some(({ gift }) => gift?.isWrapped)),
  );

  function ribbonOf(card: Card) {
    const lacking = whatIsLacking(card, app.link);
    if (lacking) return t("ui-library-lacks", { lacking });
    if (card.gift) return t("ui-library-gift", { from: card.gift.from });
    if (card.added) return t("ui-library-added", { isMine: ownsLibrary(app.link) });
    return card.isUntranslated ? t("ui-language-ribbon") : undefined;
  }

  function leave() {
    place.alone = false;
    if (app.link.seating !== "none") void run({ type: "close-table" });
  }
</script>

<Page
  testid="library"
  title={app.link.partner
    ? t("ui-common-pair", { one: app.me.name, other: app.link.partner })
    : app.me.name}
  onback={() => (alone || onOneDevice(app.link) ? leave() : (leaving = true))}
  wide
>
  {#snippet actions()}<Shortcuts />{/snippet}

  <RouteNote />
  <RecognisePrompt link={app.link} partners={app.partners} />
  {#if isUnlinked(app.link)}
    {#await import("../unlinked") then { LibraryNote }}
      <LibraryNote />
    {/await}
  {/if}
  {#if hasGifts}
    {#await import("../gifts") then { GiftTable }}<GiftTable {app} />{/await}
  {/if}
  {#each alone ? [] : app.library.filter(isJustUnwrapped) as card (card.id)}
    <GameRow
      {card}
      detail={t("ui-library-gift", { from: card.gift?.from ?? "" })}
      testid="unwrapped-{card.id}"
      onclick={() => (place.game = card.id)}
    />
  {/each}
  <Unfinished library={playable} />
  {#if first}
    <FirstGame card={first} />
  {:else if app.specials}
    {#await import("../specials") then { Specials }}<Specials
        {app}
        specials={app.specials}
      />{/await}
  {/if}
  <Filters
    {library}
    heading={first ? t("ui-library-other-games") : t("ui-library-games")}
    shown={games.length}
  />
  <Shelf>
    {#each games as card (card.id)}
      <GameTile
        {card}
        ribbon={ribbonOf(card)}
        testid="game-{card.id}"
        onclick={() => (place.game = card.id)}
      />
    {/each}
  </Shelf>
  {#if games.length === 0}
    <div class="panel stack">
      <p>{t("ui-library-nothing")}</p>
      <Button data-testid="clear-filters" onclick={() => Object.assign(place, NO_FILTERS)}>
        {t("ui-library-clear")}
      </Button>
    </div>
  {/if}
  <Endless {library} {alone} />
  {#if app.link.seating !== "browser"}
    <Button icon={Gift} data-testid="open-maker" onclick={() => openMaker()}>
      {t("ui-common-make")}
    </Button>
  {/if}
  {#if ownsLibrary(app.link)}
    <Button
      variant="quiet"
      icon={FilePlus}
      data-testid="open-add-game"
      onclick={() => (place.page = "add-game")}
    >
      {t("ui-common-add-game")}
    </Button>
  {/if}
</Page>

{#if chosen}<GameSheet card={chosen} {alone} lacking={whatIsLacking(chosen, app.link)} />{/if}
{#if saved?.saves}<Saves card={saved} saves={saved.saves} />{/if}
{#if leaving}
  <Confirm
    question={t("ui-library-leave-question")}
    consequence={t("ui-library-leave-consequence")}
    action={t("ui-library-leave")}
    onconfirm={leave}
    onclose={() => (leaving = false)}
  />
{/if}
