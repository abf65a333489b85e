// The maker's screens, and their words. Nobody who only plays loads them.
import catalogue from "virtual:catalogue/maker";
import { addCatalogue } from "../../words";

export { default as AddQuestion } from "./deck/AddQuestion.svelte";
export { default as Maker } from "./Maker.svelte";
export { addMedia } from "./media";

addCatalogue(catalogue);
