<!-- @component Before a game: its cover, each player's role, the story so far and the first stage. -->
<script lang="ts">
  import type { Card, Play } from "../../backend/generated/protocol";
  import Cover from "../../components/Cover.svelte";
  import Markdown from "../../components/Markdown.svelte";
  import Page from "../../components/Page.svelte";
  import { partnerName } from "../../kit/roles";
  import { t } from "../../words";
  import { hasNoKeys } from "../library/order";
  import DoubleLock from "./DoubleLock.svelte";
  import HouseRule from "./HouseRule.svelte";
  import RoleCard from "./RoleCard.svelte";
  import type { RunCommand } from "./seat";
  import StageCard from "./StageCard.svelte";

  type Props = { library: Card[]; play: Play; runCommand: RunCommand; shared: boolean };
  let { library, play, runCommand, shared }: Props = $props();
</script>

<Page testid="briefing" wide>
  <div class="spread">
    <div class="stack">
      {#if play.unlinked}
        {#await import("../unlinked") then { DealCard }}
          <DealCard {play} unlinked={play.unlinked} />
        {/await}
      {/if}
      {#if play.untranslatedFor}
        <p class="panel" data-testid="untranslated">
          {play.untranslatedFor.includes(play.role)
            ? t("ui-language-lacking")
            : t("ui-language-partner-lacking", { partner: partnerName(play) })}
        </p>
      {/if}
      {#if hasNoKeys(library) && !play.solo && !play.practice}<HouseRule
          shared={shared && !play.unlinked}
        />{/if}
      <div>
        <div class="cover">
          <Cover engine={play.engine} game={play.game} photo={play.cover} ratio={1.9} />
        </div>
        <div class="role"><RoleCard {play} {runCommand} /></div>
      </div>
    </div>
    <div class="stack story">
      {#if play.intro}<div class="intro"><Markdown text={play.intro} /></div>{/if}
      <StageCard {play} stage={play.stage} info={play.stageInfo} />
    </div>
  </div>
  {#snippet footer()}<DoubleLock
      {play}
      {runCommand}
      {shared}
      action={t("ui-briefing-ready")}
    />{/snippet}
</Page>

<style>
  .spread {
    display: grid;
    grid-template-columns: minmax(0, 34rem);
    justify-content: center;
    gap: var(--space-5) 48px;
  }
  .story {
    gap: var(--space-5);
  }
  .cover {
    --cover-height: clamp(26vh, 30vw, 34vh);
    margin-top: var(--space-2);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .role {
    margin: calc(-1 * var(--space-5)) var(--space-2) 0;
    rotate: -0.8deg;
  }
  .intro {
    font-size: 1.0625rem;
  }
  @container (width > 52rem) {
    .spread {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
      padding-top: var(--space-5);
    }
  }
</style>
