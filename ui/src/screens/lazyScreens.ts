// What any seat shows after the first two screens. They are most of the script, so a launch draws home before it reads them.
export { default as BrowserStatus } from "./connect/BrowserStatus.svelte";
export { default as LinkBanner } from "./connect/LinkBanner.svelte";
export { default as Library } from "./library/Library.svelte";
export { default as Table } from "./play/Table.svelte";
export { default as Settings } from "./settings/Settings.svelte";
export { default as GetTheApp } from "./settings/GetTheApp.svelte";
