// The screens of a gift, and their words. A library with no gift never loads them.
import catalogue from "virtual:catalogue/gifts";
import { addCatalogue } from "../../words";

export { default as GiftTable } from "./GiftTable.svelte";
export { default as Letter } from "./Letter.svelte";
export { default as Letters } from "./Letters.svelte";
export { default as Parcel } from "./Parcel.svelte";

addCatalogue(catalogue);
