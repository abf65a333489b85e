// Watches the camera for QR codes. The decoder is bundled, and loaded only when this runs.

export type CameraProblem = "denied" | "missing" | "busy";

const BETWEEN_FRAMES_MS = 100;

/**
 * Shows the rear camera in `video` and hands each code that it sees to `onCode`, one at a time.
 * Resolves with why it could not go on, or with null once `stop` has been signalled.
 */
export async function watchForCodes(
  video: HTMLVideoElement,
  onCode: (text: string) => Promise<void>,
  stop: AbortSignal,
): Promise<CameraProblem | null> {
  if (!navigator.mediaDevices?.getUserMedia) return "missing";
  let stream: MediaStream | undefined;
  try {
    const wish = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } };
    stream = await navigator.mediaDevices.getUserMedia({ video: wish });
    const read = await frameReader(video);
    video.srcObject = stream;
    // Not awaited: it never settles for a video that has already left the page.
    video.play().catch(() => undefined);
    while (!stop.aborted) {
      if (!stream.active) return "busy";
      const text = read();
      if (text) await onCode(text);
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_FRAMES_MS));
    }
    return null;
  } catch (error) {
    return stop.aborted ? null : explain(error);
  } finally {
    for (const track of stream?.getTracks() ?? []) track.stop();
  }
}

async function frameReader(video: HTMLVideoElement) {
  const { decodeQR } = await import("qr/decode.js");
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true });
  return (): string | null => {
    const { videoWidth: width, videoHeight: height } = video;
    if (!context || width === 0) return null;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.drawImage(video, 0, 0);
    try {
      const { data } = context.getImageData(0, 0, width, height);
      return decodeQR({ width, height, data }, { timeLimit: 60 });
    } catch {
      // The decoder throws for a frame with no code in it.
      return null;
    }
  };
}

function explain(error: unknown): CameraProblem {
  const name = error instanceof Error ? error.name : "";
  if (name === "NotAllowedError" || name === "SecurityError") return "denied";
  return ["NotFoundError", "OverconstrainedError", "NotSupportedError"].includes(name)
    ? "missing"
    : "busy";
}
