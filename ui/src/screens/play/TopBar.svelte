<!-- @component The strip above every phase: where we are, who I am, the clock, and pause. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import ArrowLeftRight from "@lucide/svelte/icons/arrow-left-right";
  import Footprints from "@lucide/svelte/icons/footprints";
  import PauseIcon from "@lucide/svelte/icons/pause";
  import type { Play } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import { isolate } from "../../kit/direction";
  import { partnerName } from "../../kit/roles";
  import { t, wordMessage } from "../../words";
  import RouteNote from "../connect/RouteNote.svelte";
  import { place } from "../place.svelte";
  import type { RunCommand } from "./seat";
  import Timer from "./Timer.svelte";

  interface Props {
    play: Play;
    runCommand: RunCommand;
    clock: boolean;
    onpause: () => void;
    /** Given in pass-and-play. */
    onhandover?: () => void;
  }

  let { play, runCommand, clock, onpause, onhandover }: Props = $props();

  const playing = $derived(play.phase === "playing");
  const who = $derived(
    [
      play.names[play.role],
      play.solo ? t("ui-bar-both-roles") : play.roles[play.role].name,
      ...(play.practice ? [t("ui-bar-practice")] : []),
    ]
      .map(isolate)
      .join(" · "),
  );
</script>

<div class={["bar", { playing }]}>
  {#if !playing}
    <Button
      variant="quiet"
      icon={ArrowLeft}
      label={place.page === "add-game" ? t("ui-outcome-your-games") : t("ui-bar-leave")}
      data-back
      data-testid="leave"
      onclick={() => runCommand({ type: "leave" })}
    />
  {/if}
  <div class="where">
    <h1 data-testid="stage-title">
      {play.phase === "briefing" || play.phase === "won"
        ? play.title
        : wordMessage(play.stageInfo.titleText, play.stageInfo.title)}
    </h1>
    <p class="muted" data-testid="who">{who}</p>
  </div>
  <RouteNote brief />
  {#if clock && playing}<Timer clock={play.clock} />{/if}
  {#if onhandover && play.phase !== "paused"}
    <Button
      class="hand-over"
      variant={playing ? "primary" : "secondary"}
      icon={ArrowLeftRight}
      label={t("ui-bar-hand-over", { partner: partnerName(play) })}
      data-testid="hand-over"
      onclick={onhandover}
    >
      {t("ui-bar-pass")}
    </Button>
  {/if}
  {#if play.unlinked}
    <Button
      variant="quiet"
      icon={Footprints}
      label={t("ui-bar-in-step")}
      data-testid="in-step"
      onclick={() => (place.sheet = "step")}
    />
  {/if}
  {#if playing}
    <Button
      icon={PauseIcon}
      label={t("ui-bar-pause")}
      aria-keyshortcuts="Escape"
      data-back
      data-testid="pause"
      onclick={onpause}
    />
  {/if}
</div>

<style>
  /* Sized in pixels, so that large text takes no room from the board. */
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    height: 56px;
    padding-inline: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  .playing {
    padding-inline-start: var(--space-4);
  }
  .where {
    flex: 1;
    min-width: 0;
  }
  h1,
  p {
    overflow: hidden;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h1 {
    font-size: min(1.0625rem, 21px);
  }
  p {
    font-size: min(var(--text-small), 17px);
  }
  .bar :global(button.hand-over) {
    flex: none;
    gap: var(--space-1);
    min-height: var(--target);
    padding: 0 var(--space-3);
    border-radius: 22px;
    font-size: 16px;
  }
  @container (width < 380px) {
    .bar :global(.hand-over span) {
      display: none;
    }
  }
</style>
