// The screens of play with no link, and their words. A table with a link never loads them.
import catalogue from "virtual:catalogue/unlinked";
import { addCatalogue } from "../../words";

export { default as Begin } from "./Begin.svelte";
export { default as DealCard } from "./DealCard.svelte";
export { default as EnterCode } from "./EnterCode.svelte";
export { default as LibraryNote } from "./LibraryNote.svelte";
export { default as ResultWord } from "./ResultWord.svelte";
export { default as Signs } from "./Signs.svelte";
export { default as StepSheet } from "./StepSheet.svelte";
export { default as WordBar } from "./WordBar.svelte";

addCatalogue(catalogue);
