<!-- @component Shows the screen that the State and the player's place call for. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { State } from "../backend/generated/protocol";
  import { onEscape } from "../kit/back";
  import { feedback } from "../kit/feedback";
  import { keepFocus } from "../kit/focus";
  import { dropToast, toast } from "../kit/messages.svelte";
  import { library } from "../strings/library";
  import AddGame from "./authoring/AddGame.svelte";
  import AdmitPrompt from "./connect/AdmitPrompt.svelte";
  import Door from "./connect/Door.svelte";
  import HostChoice from "./connect/HostChoice.svelte";
  import Join from "./connect/Join.svelte";
  import LinkBanner from "./connect/LinkBanner.svelte";
  import Lobby from "./connect/Lobby.svelte";
  import Parted from "./connect/Parted.svelte";
  import Returning from "./connect/Returning.svelte";
  import Home from "./home/Home.svelte";
  import Name from "./home/Name.svelte";
  import Keyring from "./keyring/Keyring.svelte";
  import Library from "./library/Library.svelte";
  import Notices from "./Notices.svelte";
  import { closeOverlays, place } from "./place.svelte";
  import { departure } from "./play/seat";
  import Table from "./play/Table.svelte";
  import { route } from "./route";
  import MoveKeys from "./settings/MoveKeys.svelte";
  import Settings from "./settings/Settings.svelte";

  let { app }: { app: State } = $props();

  const screen = $derived(route(app, place));
  const canBrowse = $derived(screen === "home" || screen === "library");

  // Sitting down or starting a game closes what led there. A preview returns to "Add a game".
  let previous = untrack(() => screen);
  $effect.pre(() => {
    const arrived = screen === "play" || (screen === "library" && previous !== "play");
    if (arrived && screen !== previous && place.page !== "add-game") closeOverlays();
    if (previous === "play" && screen === "library") untrack(explainDeparture);
    if (previous === "library" && screen !== previous) dropToast();
    if (previous === "lobby" && screen === "library") feedback("good");
    previous = screen;
  });
  $effect(keepFocus);

  function explainDeparture() {
    const { partner, status } = app.link;
    if (!departure.asked && partner && status === "connected") toast(library.partnerLeft(partner));
    departure.asked = false;
  }
</script>

<svelte:window onkeydown={onEscape} />

<Notices notices={app.notices} />
{#if screen === "play" || screen === "library"}<LinkBanner link={app.link} play={app.play} />{/if}

{#if screen === "door"}
  <Door link={app.link} />
{:else if screen === "name"}
  <Name link={app.link} />
{:else if screen === "play" && app.play}
  <Table {app} play={app.play} />
{:else if screen === "lobby"}
  <Lobby link={app.link} me={app.me.name} />
{:else if screen === "returning"}
  <Returning link={app.link} me={app.me.name} />
{:else if screen === "parted"}
  <Parted link={app.link} />
{:else if canBrowse && place.page === "keyring"}
  <Keyring {app} />
{:else if canBrowse && place.page === "add-game"}
  <AddGame {app} />
{:else if screen === "library"}
  <Library {app} />
{:else if screen === "joining" || place.page === "join"}
  <Join link={app.link} />
{:else if place.page === "host"}
  <HostChoice />
{:else}
  <Home lastTable={app.lastTable} />
{/if}

{#if place.sheet === "settings"}<Settings {app} />{/if}
{#if place.sheet === "move-keys"}<MoveKeys exported={app.export} />{/if}
{#if app.link.knock}<AdmitPrompt knock={app.link.knock} />{/if}
