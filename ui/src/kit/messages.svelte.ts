// Passing messages: spoken to screen readers, or also shown for a few seconds.
import { untrack } from "svelte";

type Message = { id: number; text: string };

/** What components/Messages.svelte renders. */
export const messages = $state({ spoken: [] as Message[], toast: null as Message | null });

/** Tells a screen reader, and shows nothing. */
export function announce(text: string): void {
  messages.spoken = [...untrack(() => messages.spoken).slice(-2), { id: nextId++, text }];
}

/** Shows a sentence for as long as it takes to read. */
export function toast(text: string): void {
  messages.toast = { id: nextId++, text };
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (messages.toast = null), 2500 + text.length * 50);
}

let nextId = 0;
let toastTimer: ReturnType<typeof setTimeout> | undefined;
