<!-- @component Before a game: its cover, each player's role, the story so far and the first stage. -->
<script lang="ts">
  import type { Play } from "../../backend/generated/protocol";
  import Cover from "../../components/Cover.svelte";
  import Markdown from "../../components/Markdown.svelte";
  import Page from "../../components/Page.svelte";
  import { briefing } from "../../strings/play";
  import DoubleLock from "./DoubleLock.svelte";
  import RoleCard from "./RoleCard.svelte";
  import type { Tell } from "./seat";
  import StageCard from "./StageCard.svelte";

  let { play, tell, shared }: { play: Play; tell: Tell; shared: boolean } = $props();
</script>

<Page testid="briefing">
  <div>
    <div class="cover"><Cover engine={play.engine} game={play.game} ratio={1.9} /></div>
    <div class="role"><RoleCard {play} {tell} /></div>
  </div>
  {#if play.intro}<div class="intro"><Markdown text={play.intro} /></div>{/if}
  <StageCard {play} stage={play.stage} info={play.stageInfo} />
  {#snippet footer()}<DoubleLock {play} {tell} {shared} action={briefing.ready} />{/snippet}
</Page>

<style>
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
</style>
