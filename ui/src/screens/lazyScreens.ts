// Every screen but the first two. They are most of the script, so a launch draws home before it reads them.
export { default as AdmitPrompt } from "./connect/AdmitPrompt.svelte";
export { default as BrowserStatus } from "./connect/BrowserStatus.svelte";
export { default as HostChoice } from "./connect/HostChoice.svelte";
export { default as Join } from "./connect/Join.svelte";
export { default as LinkBanner } from "./connect/LinkBanner.svelte";
export { default as Lobby } from "./connect/Lobby.svelte";
export { default as Disconnected } from "./connect/Disconnected.svelte";
export { default as Returning } from "./connect/Returning.svelte";
export { default as Keyring } from "./keyring/Keyring.svelte";
export { default as Library } from "./library/Library.svelte";
export { default as Table } from "./play/Table.svelte";
export { default as Settings } from "./settings/Settings.svelte";
export { default as NewPlayer } from "./settings/NewPlayer.svelte";
export { default as GetTheApp } from "./settings/GetTheApp.svelte";
