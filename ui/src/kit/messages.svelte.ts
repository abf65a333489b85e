// Passing messages: spoken to screen readers, or also shown for a few seconds.
import { untrack } from "svelte";
import type { Refusal } from "../backend/generated/protocol";
import { wordRefusal } from "../words";
import { isEcho } from "./echo";

type Message = { id: number; text: string };

/** What components/Messages.svelte renders. */
export const messages = $state({
  spoken: [] as Message[],
  toast: null as Message | null,
  outlets: [] as string[],
});

/** Tells a screen reader, and shows nothing. */
export function announce(text: string): void {
  if (isEcho(text)) return;
  const id = nextId++;
  messages.spoken = [...untrack(() => messages.spoken).slice(-2), { id, text }];
  // Left in place, it would be read again when a sheet opens or closes.
  setTimeout(() => (messages.spoken = messages.spoken.filter((one) => one.id !== id)), 5000);
}

/** Shows a sentence for as long as it takes to read. */
export function toast(text: string): void {
  messages.toast = { id: nextId++, text };
  clearTimeout(toastTimer);
  toastTimer = setTimeout(dropToast, 2500 + text.length * 50);
}

/** Shows why something was refused, if it was. */
export function toastRefusal(refusal: Refusal | null): void {
  if (refusal) toast(wordRefusal(refusal));
}

export function dropToast(): void {
  messages.toast = null;
}

let nextId = 0;
let toastTimer: ReturnType<typeof setTimeout> | undefined;
