// The screens for hosting and joining. They load with `lazyScreens`, except in a browser seat, which never shows them.
export { default as AdmitPrompt } from "./connect/AdmitPrompt.svelte";
export { default as HostChoice } from "./connect/HostChoice.svelte";
export { default as Join } from "./connect/Join.svelte";
export { default as Lobby } from "./connect/Lobby.svelte";
export { default as Disconnected } from "./connect/Disconnected.svelte";
export { default as Returning } from "./connect/Returning.svelte";
export { default as NewPlayer } from "./settings/NewPlayer.svelte";
