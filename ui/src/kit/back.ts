// Going back without a tap: the system's Back, which Android passes on as `window.twoKeysBack()`, and Escape.

/** Closes the top sheet, or presses the control marked `data-back`. False if there is nowhere to go back to. */
export function goBack(): boolean {
  const sheet = topSheet();
  const control = document.querySelector<HTMLElement>("[data-back]");
  if (sheet) sheet.close();
  else control?.click();
  return Boolean(sheet ?? control);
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
