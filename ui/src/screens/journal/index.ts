// The journal's screens and their words, which load when it is opened or a key is tapped.
import catalogue from "virtual:catalogue/journal";
import { addCatalogue } from "../../words";

export { default as Journal } from "./Journal.svelte";
export { default as Memory } from "./Memory.svelte";

addCatalogue(catalogue);
