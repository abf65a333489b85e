// Tonight's game and the house, and their words. A pair's first evening never loads them.
import catalogue from "virtual:catalogue/specials";
import { addCatalogue } from "../../words";

export { default as Specials } from "./Specials.svelte";

addCatalogue(catalogue);
