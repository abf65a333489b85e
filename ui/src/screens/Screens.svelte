<!-- @component Shows the screen that the State and the player's place call for. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { State } from "../backend/generated/protocol";
  import { IS_WEB_APP } from "../backend/platform";
  import { isUnlinked } from "../backend/questions";
  import { onEscape } from "../kit/back";
  import { feedback } from "../kit/feedback";
  import { keepFocus } from "../kit/focus";
  import { dropToast } from "../kit/messages.svelte";
  import Home from "./home/Home.svelte";
  import Name from "./home/Name.svelte";
  import { lazyScreens, loadLazyScreens } from "./loadScreens.svelte";
  import Notices from "./Notices.svelte";
  import { closeOverlays, isAuthoring, place } from "./place.svelte";
  import { followDepartures, shownPlay } from "./play/departure.svelte";
  import { route } from "./route";
  import { areKeysOffered } from "./settings/offeredKeys";

  let { app }: { app: State } = $props();

  $effect.pre(() => {
    const state = app;
    untrack(() => followDepartures(state));
  });

  const play = $derived(shownPlay(app));
  const screen = $derived(route({ ...app, play }, place));
  const canBrowse = $derived(screen === "home" || screen === "library");
  const isHome = $derived(screen === "home" && place.page === "");
  const lazy = $derived(lazyScreens());

  $effect(() => {
    if (isHome || screen === "name") requestAnimationFrame(() => setTimeout(loadLazyScreens));
    else void loadLazyScreens();
  });

  // Sitting down or starting a game closes what led there. A preview returns to where it began.
  let previous = untrack(() => screen);
  $effect.pre(() => {
    const arrived = screen === "play" || (screen === "library" && previous !== "play");
    if (arrived && screen !== previous && !isAuthoring()) closeOverlays();
    if (previous === "library" && screen !== previous) dropToast();
    if (previous === "lobby" && screen === "library") feedback("good");
    previous = screen;
  });
  $effect(keepFocus);

  if (IS_WEB_APP && areKeysOffered()) place.sheet = "move-keys";
</script>

<svelte:window onkeydown={onEscape} />

<Notices notices={app.notices} />
{#if lazy && (screen === "play" || screen === "library")}
  <lazy.LinkBanner link={app.link} play={app.play} />
{/if}

{#if screen === "name"}
  <Name link={app.link} />
{:else if isHome}
  <Home lastTable={app.lastTable} contacts={app.contacts} />
{:else if !lazy}
  <!-- They are a moment away. -->
{:else if screen === "door"}
  <lazy.BrowserStatus link={app.link} />
{:else if screen === "play" && play}
  <lazy.Table {app} {play} />
{:else if screen === "lobby"}
  <lazy.Lobby link={app.link} me={app.me.name} contacts={app.contacts} />
{:else if screen === "returning"}
  <lazy.Returning link={app.link} me={app.me.name} />
{:else if screen === "parted"}
  <lazy.Disconnected link={app.link} />
{:else if canBrowse && place.page === "keyring"}
  {#await import("./keyring/Keyring.svelte") then { default: Keyring }}<Keyring {app} />{/await}
{:else if canBrowse && place.page === "journal"}
  {#await import("./journal") then { Journal }}<Journal {app} />{/await}
{:else if canBrowse && place.page === "add-game"}
  {#await import("./authoring/AddGame.svelte") then { default: AddGame }}<AddGame {app} />{/await}
{:else if canBrowse && place.page === "maker"}
  {#await import("./maker") then { Maker }}<Maker {app} />{/await}
{:else if screen === "library"}
  <lazy.Library {app} />
{:else if screen === "joining" || place.page === "join"}
  <lazy.Join link={app.link} />
{:else}
  <lazy.HostChoice />
{/if}

{#if lazy && place.sheet === "settings"}<lazy.Settings {app} />{/if}
{#if place.sheet === "move-keys"}
  {#await import("./settings/MoveKeys.svelte") then { default: MoveKeys }}
    <MoveKeys canUndo={app.canUndoImport} />
  {/await}
{/if}
{#if lazy && place.sheet === "new-player"}<lazy.NewPlayer {app} />{/if}
{#if lazy && place.sheet === "get-the-app"}<lazy.GetTheApp me={app.me} />{/if}
{#if place.sheet === "no-link" || isUnlinked(app.link)}
  {#await import("./unlinked") then { Begin, EnterCode, StepSheet }}
    {#if place.sheet === "no-link"}
      <Begin {app} />
    {:else if place.sheet === "deal-code"}
      <EnterCode partner={app.link.partner ?? ""} />
    {:else if place.sheet === "step" && play?.unlinked}
      <StepSheet {play} unlinked={play.unlinked} />
    {/if}
  {/await}
{/if}
{#if lazy && app.link.knock}<lazy.AdmitPrompt knock={app.link.knock} />{/if}
