// Keeps the keyboard's place when a screen or a control gives way to another.

/** Takes the focus that the last screen dropped, so that keys and screen readers carry on from here. */
export function takeFocus(screen: HTMLElement): void {
  const held = document.activeElement;
  if (held === document.body || held === standIn) screen.focus({ preventScroll: true });
}

/** Puts the caret in a screen's only field, unless that would raise a keyboard over the screen. */
export function focusField(field: HTMLElement): void {
  if (matchMedia("(pointer: fine)").matches) field.focus();
}

/** Until the returned function is called, a focused control that is removed leaves the focus to what was around it. */
export function keepFocus(): () => void {
  let lineage: EventTarget[] = [];
  const remember = (event: FocusEvent) => (lineage = event.composedPath());
  const removals = new MutationObserver(() => {
    if (document.activeElement !== document.body) return;
    const successor = lineage.find((one) => one instanceof Element && one.isConnected);
    if (successor instanceof HTMLElement && successor !== lineage[0]) handFocusTo(successor);
  });
  document.addEventListener("focusin", remember);
  removals.observe(document.body, { childList: true, subtree: true });
  return () => {
    document.removeEventListener("focusin", remember);
    removals.disconnect();
  };
}

/** The element that holds the focus only because nothing else has asked for it. */
let standIn: HTMLElement | undefined;

function handFocusTo(successor: HTMLElement) {
  if (successor.tabIndex < 0 && !successor.hasAttribute("tabindex")) {
    successor.tabIndex = -1;
    successor.addEventListener("blur", () => successor.removeAttribute("tabindex"), { once: true });
  }
  standIn = successor;
  successor.focus({ preventScroll: true });
}
