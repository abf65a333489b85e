// Lets a part of the screen take on the problems under a path, so that nothing around it shows them again.
import { untrack } from "svelte";
import type { Draft } from "../draft.svelte";
import type { Path } from "../gameText";

/** Call it while a component is set up. */
export function claim(draft: Draft, path: () => Path): void {
  const key = $derived(JSON.stringify(path()));
  $effect(() => {
    const own = JSON.parse(key) as Path;
    return untrack(() => draft.claim(own));
  });
}
