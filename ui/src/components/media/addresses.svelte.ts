// Gets a photo or recording from the device, for as long as something on screen wants it.
import { find } from "../../backend/app.svelte";
import type { Media } from "../../backend/generated/protocol";

const RETRY_MS = 1500;
/** A whole game's worth. */
const KEPT = 60;

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const fetches = new Map<string, Promise<string | undefined>>();

/** Its `data:` address, or undefined until that has arrived. Call it while a component is set up. */
export function addressOf(wanted: () => Pick<Media, "media" | "mime">): { current?: string } {
  const address = $state<{ current?: string }>({});
  const [id, mime] = $derived([wanted().media, wanted().mime]);
  $effect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    async function look(id: string, mime: string) {
      const base64 = await fetchOnce(id);
      if (isWanted && base64) address.current = `data:${mime};base64,${base64}`;
      // The link may be down, or the host may still be getting it from the partner's device.
      else if (isWanted) timer = setTimeout(() => look(id, mime), RETRY_MS);
    }
    address.current = undefined;
    void look(id, mime);
    return () => ((isWanted = false), clearTimeout(timer));
  });
  return address;
}

function fetchOnce(media: string): Promise<string | undefined> {
  const fetching =
    fetches.get(media) ??
    find({ type: "fetch-media", media }, "media").then(({ found }) => {
      if (!found) fetches.delete(media);
      return found;
    });
  fetches.delete(media);
  fetches.set(media, fetching);
  for (const oldest of [...fetches.keys()].slice(0, -KEPT)) fetches.delete(oldest);
  return fetching;
}
