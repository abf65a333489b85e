<!-- @component Shows the screen that the State and the player's place call for. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { State } from "../backend/generated/protocol";
  import { onEscape } from "../kit/back";
  import { feedback } from "../kit/feedback";
  import { keepFocus } from "../kit/focus";
  import { dropToast } from "../kit/messages.svelte";
  import Home from "./home/Home.svelte";
  import Name from "./home/Name.svelte";
  import { beyondHome, loadBeyondHome } from "./loaded.svelte";
  import Notices from "./Notices.svelte";
  import { closeOverlays, place } from "./place.svelte";
  import { followDepartures, shownPlay } from "./play/departure.svelte";
  import { route } from "./route";

  let { app }: { app: State } = $props();

  $effect.pre(() => {
    const state = app;
    untrack(() => followDepartures(state));
  });

  const play = $derived(shownPlay(app));
  const screen = $derived(route({ ...app, play }, place));
  const canBrowse = $derived(screen === "home" || screen === "library");
  const isHome = $derived(screen === "home" && place.page === "");
  const beyond = $derived(beyondHome());

  $effect(() => {
    if (isHome || screen === "name") requestAnimationFrame(() => setTimeout(loadBeyondHome));
    else void loadBeyondHome();
  });

  // Sitting down or starting a game closes what led there. A preview returns to "Add a game".
  let previous = untrack(() => screen);
  $effect.pre(() => {
    const arrived = screen === "play" || (screen === "library" && previous !== "play");
    if (arrived && screen !== previous && place.page !== "add-game") closeOverlays();
    if (previous === "library" && screen !== previous) dropToast();
    if (previous === "lobby" && screen === "library") feedback("good");
    previous = screen;
  });
  $effect(keepFocus);
</script>

<svelte:window onkeydown={onEscape} />

<Notices notices={app.notices} />
{#if beyond && (screen === "play" || screen === "library")}
  <beyond.LinkBanner link={app.link} play={app.play} />
{/if}

{#if screen === "name"}
  <Name link={app.link} />
{:else if isHome}
  <Home lastTable={app.lastTable} />
{:else if !beyond}
  <!-- They are a moment away. -->
{:else if screen === "door"}
  <beyond.Door link={app.link} />
{:else if screen === "play" && play}
  <beyond.Table {app} {play} />
{:else if screen === "lobby"}
  <beyond.Lobby link={app.link} me={app.me.name} />
{:else if screen === "returning"}
  <beyond.Returning link={app.link} me={app.me.name} />
{:else if screen === "parted"}
  <beyond.Parted link={app.link} />
{:else if canBrowse && place.page === "keyring"}
  <beyond.Keyring {app} />
{:else if canBrowse && place.page === "add-game"}
  <beyond.AddGame {app} />
{:else if screen === "library"}
  <beyond.Library {app} />
{:else if screen === "joining" || place.page === "join"}
  <beyond.Join link={app.link} />
{:else}
  <beyond.HostChoice />
{/if}

{#if beyond && place.sheet === "settings"}<beyond.Settings {app} />{/if}
{#if beyond && place.sheet === "move-keys"}<beyond.MoveKeys exported={app.export} />{/if}
{#if beyond && app.link.knock}<beyond.AdmitPrompt knock={app.link.knock} />{/if}
