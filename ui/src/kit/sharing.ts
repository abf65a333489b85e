// Hands text or a file to the system, to be sent to somebody or kept.

/** What the shell does for a webview that can do neither. */
export interface NativeSharing {
  share(text: string): Promise<unknown>;
  saveFile(file: File): Promise<unknown>;
}

let native: NativeSharing | undefined;

export function setNativeSharing(sharing: NativeSharing): void {
  native = sharing;
}

export const canShare = (): boolean => native !== undefined || "share" in navigator;

/** Closing the sheet is no error. */
export function share(text: string): Promise<unknown> {
  return (native?.share(text) ?? navigator.share({ text })).catch(() => undefined);
}

/** An iPhone's webview saves no downloads, so the share sheet is used where it takes files. */
export async function saveFile(file: File): Promise<unknown> {
  if (native) return native.saveFile(file);
  if (navigator.canShare?.({ files: [file] })) {
    // Chromium says that it can, and then refuses every kind of file that is not on its own list.
    const refusal = await navigator.share({ files: [file] }).catch((error: unknown) => error);
    if (!(refusal instanceof DOMException) || refusal.name === "AbortError") return;
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
