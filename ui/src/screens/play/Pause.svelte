<!-- @component Hides the puzzle, says why, and waits for both keys. -->
<script lang="ts">
  import LogOut from "@lucide/svelte/icons/log-out";
  import Settings from "@lucide/svelte/icons/settings";
  import type { Link, Play } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import { announce } from "../../kit/messages.svelte";
  import { partnerName } from "../../kit/roles";
  import { t } from "../../words";
  import NoLinkOffer from "../connect/NoLinkOffer.svelte";
  import RouteNote from "../connect/RouteNote.svelte";
  import { place } from "../place.svelte";
  import Candle from "./Candle.svelte";
  import DoubleLock from "./DoubleLock.svelte";
  import RoleCard from "./RoleCard.svelte";
  import type { RunCommand } from "./seat";
  import StageCard from "./StageCard.svelte";

  type Props = { link: Link; play: Play; runCommand: RunCommand; shared: boolean };
  let { link, play, runCommand, shared }: Props = $props();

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
    const detail = play.unlinked
      ? t("ui-pause-asked-unlinked", { partner: partnerName(play) })
      : t("ui-pause-asked");
    return { title: t("ui-pause-title"), detail };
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
  {#if play.partnerAway}<NoLinkOffer {link} />{/if}
  {#if play.unlinked}
    {#await import("../unlinked") then { Signs }}<Signs {play} unlinked={play.unlinked} />{/await}
  {/if}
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
