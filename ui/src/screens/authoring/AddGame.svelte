<!-- @component Imports a game file, shows what is wrong with it, and lists the games added so far. -->
<script lang="ts">
  import Gift from "@lucide/svelte/icons/gift";
  import { run } from "../../backend/app.svelte";
  import type { State } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import FileChoice from "../../components/FileChoice.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import { t } from "../../words";
  import { openMaker, place } from "../place.svelte";
  import AddedGame from "./AddedGame.svelte";
  import { submitGameFiles } from "./gameFile";
  import Report from "./Report.svelte";

  let { app }: { app: State } = $props();

  let problem = $state<string>();
  const added = $derived(
    app.library.filter((card) => card.added && !card.resumeOnly && !card.gift?.isByViewer),
  );
  /** Its parcel says all that there is to say. */
  const isASoundGift = $derived(
    app.import?.diagnostics.length === 0 &&
      added.some(({ id, gift }) => gift && id === app.import?.game),
  );

  async function add(...files: Parameters<typeof submitGameFiles>) {
    problem = await submitGameFiles(...files);
    // The owner's own gift is in no library, so it is shown where it can be given.
    const game = app.import?.game;
    if (!problem && game && app.hiddenGifts?.includes(game)) openMaker(game);
  }

  async function back() {
    // Dismissing the report would take any notices with it.
    if (app.import && app.notices.length === 0) void run({ type: "dismiss" });
    if (place.previewing) await run({ type: "close-table" });
    Object.assign(place, { page: "", previewing: false });
  }
</script>

<Page testid="add-game" title={t("ui-common-add-game")} onback={back}>
  <Headline title={t("ui-add-game-lead")} detail={t("ui-add-game-detail")} />
  <FileChoice label={t("ui-add-game-choose")} testid="game-file" multiple onfile={add} />
  {#if problem}
    <p class="problem" role="alert" data-testid="problem">{problem}</p>
  {:else if app.import && !isASoundGift}
    <Report result={app.import} />
  {/if}
  {#if added.length > 0}
    <h2 class="eyebrow">{t("ui-add-game-yours")}</h2>
    {#each added as card (card.id)}<AddedGame {card} link={app.link} />{/each}
  {/if}
  <Button variant="quiet" icon={Gift} data-testid="open-maker" onclick={() => openMaker()}>
    {t("ui-common-make")}
  </Button>
</Page>

<style>
  .problem {
    color: var(--bad);
  }
</style>
