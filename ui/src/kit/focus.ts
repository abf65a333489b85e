// Keeps the keyboard's place when one screen replaces another.

/** Takes the focus that the last screen dropped, so that keys and screen readers carry on from here. */
export function takeFocus(screen: HTMLElement): void {
  if (document.activeElement === document.body) screen.focus({ preventScroll: true });
}

/** Puts the caret in a screen's only field, unless that would raise a keyboard over the screen. */
export function focusField(field: HTMLElement): void {
  if (matchMedia("(pointer: fine)").matches) field.focus();
}
