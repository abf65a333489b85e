// Whether the window is wide enough for both seats.
import { MediaQuery } from "svelte/reactivity";

export const isWideWindow = new MediaQuery("min-width: 700px");
