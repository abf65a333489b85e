<!-- @component Imports a game file, shows what is wrong with it, and lists the games added so far. -->
<script lang="ts">
  import { run } from "../../backend/app.svelte";
  import type { State } from "../../backend/generated/protocol";
  import { IS_WEB_APP } from "../../backend/platform";
  import FileChoice from "../../components/FileChoice.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import AddedGame from "./AddedGame.svelte";
  import { submitGameFile } from "./gameFile";
  import Report from "./Report.svelte";

  let { app }: { app: State } = $props();

  let problem = $state<string>();
  const added = $derived(app.library.filter((card) => card.added && !card.resumeOnly));

  async function back() {
    // Dismissing the report would take any notices with it.
    if (app.import && app.notices.length === 0) void run({ type: "dismiss" });
    if (place.previewing) await run({ type: "close-table" });
    Object.assign(place, { page: "", previewing: false });
  }
</script>

<Page testid="add-game" title={t("ui-common-add-game")} onback={back}>
  <Headline title={t("ui-add-game-lead")} detail={t("ui-add-game-detail")} />
  <FileChoice
    label={t("ui-add-game-choose")}
    testid="game-file"
    onfile={async (file) => (problem = await submitGameFile(file))}
  />
  {#if problem}
    <p class="problem" role="alert" data-testid="problem">{problem}</p>
  {:else if app.import}
    <Report result={app.import} />
  {:else if IS_WEB_APP}
    <p class="muted">{t("ui-web-starter")}</p>
  {:else}
    <p class="muted starter">
      {t("ui-add-game-starter")} <code>{t("ui-add-game-starter-command")}</code>
    </p>
  {/if}
  {#if added.length > 0}
    <h2 class="eyebrow">{t("ui-add-game-yours")}</h2>
    {#each added as card (card.id)}<AddedGame {card} link={app.link} />{/each}
  {/if}
</Page>

<style>
  .problem {
    color: var(--bad);
  }
  .starter {
    text-align: center;
  }
  code {
    display: block;
    color: var(--text);
    font-family: var(--font-mono);
  }
</style>
