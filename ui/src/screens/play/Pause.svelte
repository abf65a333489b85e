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
  import { t } from "../../words";
  import RouteNote from "../connect/RouteNote.svelte";
  import { place } from "../place.svelte";
  import Candle from "./Candle.svelte";
  import DoubleLock from "./DoubleLock.svelte";
  import RoleCard from "./RoleCard.svelte";
  import type { RunCommand } from "./seat";
  import StageCard from "./StageCard.svelte";

  let { play, runCommand, shared }: { play: Play; runCommand: RunCommand; shared: boolean } =
    $props();

  const { title, detail } = $derived.by(() => {
    if (play.partnerAway)
      return {
        title: t("ui-pause-away-title", { partner: partnerName(play) }),
        detail: t("ui-pause-away"),
      };
    if (play.pause === "away")
      return { title: t("ui-pause-back-title"), detail: t("ui-pause-back") };
    if (play.pause === "resumed")
      return { title: t("ui-pause-resumed-title"), detail: t("ui-pause-resumed") };
    return { title: t("ui-pause-title"), detail: t("ui-pause-asked") };
  });

  $effect(() => announce(title));
</script>

<Page testid="paused" centred>
  <div class="stack">
    <Candle />
    <Headline {title} {detail} />
  </div>
  <div class="actions">
    <Button
      icon={LogOut}
      data-testid="save-and-leave"
      onclick={() => runCommand({ type: "leave" })}
    >
      {play.disposable ? t("ui-pause-abandon") : t("ui-pause-leave")}
    </Button>
    <Button icon={Settings} data-testid="open-settings" onclick={() => (place.sheet = "settings")}>
      {t("ui-common-settings")}
    </Button>
  </div>
  <RouteNote />
  <RoleCard {play} {runCommand} />
  <StageCard {play} stage={play.stage} info={play.stageInfo} />
  {#snippet footer()}<DoubleLock
      {play}
      {runCommand}
      {shared}
      action={t("ui-pause-resume")}
    />{/snippet}
</Page>

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
  }
</style>
