<!-- @component Hides the puzzle, says why, and waits for both keys. -->
<script lang="ts">
  import LogOut from "@lucide/svelte/icons/log-out";
  import Settings from "@lucide/svelte/icons/settings";
  import type { Play } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import { announce } from "../../kit/messages.svelte";
  import { partnerName } from "../../kit/roles";
  import { common } from "../../strings/common";
  import { pause } from "../../strings/play";
  import { place } from "../place.svelte";
  import Candle from "./Candle.svelte";
  import DoubleLock from "./DoubleLock.svelte";
  import RoleCard from "./RoleCard.svelte";
  import type { Tell } from "./seat";
  import StageCard from "./StageCard.svelte";

  let { play, tell, shared }: { play: Play; tell: Tell; shared: boolean } = $props();

  const { title, detail } = $derived.by(() => {
    if (play.partnerAway) return { title: pause.awayTitle(partnerName(play)), detail: pause.away };
    if (play.pause === "away") return { title: pause.backTitle, detail: pause.back };
    if (play.pause === "resumed") return { title: pause.resumedTitle, detail: pause.resumed };
    return { title: pause.title, detail: pause.asked };
  });

  $effect(() => announce(title));
</script>

<Page testid="paused" centred>
  <div class="stack">
    <Candle />
    <Headline {title} {detail} />
  </div>
  <div class="actions">
    <Button icon={LogOut} data-testid="save-and-leave" onclick={() => tell({ type: "leave" })}>
      {play.disposable ? pause.abandon : pause.leave}
    </Button>
    <Button icon={Settings} data-testid="open-settings" onclick={() => (place.sheet = "settings")}>
      {common.settings}
    </Button>
  </div>
  <RoleCard {play} {tell} />
  <StageCard {play} stage={play.stage} info={play.stageInfo} />
  {#snippet footer()}<DoubleLock {play} {tell} {shared} action={pause.resume} />{/snippet}
</Page>

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
  }
</style>
