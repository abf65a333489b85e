// The system's Back, which the Android activity passes on as `window.twoKeysBack()`.

/** Closes the top sheet, or presses the control marked `data-back`. False if there is nowhere to go back to. */
export function goBack(): boolean {
  const sheet = [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
  const control = document.querySelector<HTMLElement>("[data-back]");
  if (sheet) sheet.close();
  else control?.click();
  return Boolean(sheet ?? control);
}
