// Going back without a tap: a browser's Back, Android's (which arrives as `window.twoKeysBack()`), and Escape.

/** Closes the top sheet, or presses the control marked `data-back`. False if there is nowhere to go back to. */
export function goBack(): boolean {
  const sheet = topSheet();
  const control = document.querySelector<HTMLElement>("[data-back]");
  if (sheet) sheet.close();
  else control?.click();
  return Boolean(sheet ?? control);
}

export const canGoBack = (): boolean =>
  Boolean(topSheet() ?? document.querySelector("[data-back]"));

/** Browsers pass over an entry of history that no tap made, so a few are laid in while the player taps. */
const SPARE_ENTRIES = 6;

/** Makes a browser's Back go back within the page, and leave it only when there is nowhere else to go. */
export function followBrowserBack(): void {
  const spareEntries = () => (history.state as { spare?: number } | null)?.spare ?? 0;
  let known = spareEntries();
  const { hash } = location;

  function addEntry({ isTrusted }: Event) {
    if (isTrusted && known < SPARE_ENTRIES) history.pushState({ spare: ++known }, "");
  }

  addEventListener("click", addEntry, true);
  addEventListener("keydown", addEntry, true);
  addEventListener("popstate", () => {
    // A new invitation opened in this tab arrives the same way.
    const wentBack = [hash, ""].includes(location.hash) && spareEntries() < known;
    known = spareEntries();
    if (wentBack && !goBack()) history.go(-known - 1);
  });
}

/** Presses the control whose shortcut is Escape, unless a sheet or a board has its own use for the key. */
export function onEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape" || event.repeat || event.isComposing) return;
  if (event.defaultPrevented || topSheet()) return;
  // Otherwise the same press would close a sheet that the control opens.
  event.preventDefault();
  document.querySelector<HTMLElement>("[aria-keyshortcuts=Escape]")?.click();
}

const topSheet = () => [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
