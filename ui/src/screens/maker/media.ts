// Takes in a photo or recording. The webview decodes a photo, so any kind that it can show will do.
import { find } from "../../backend/app.svelte";
import type { MediaFile } from "../../backend/generated/protocol";
import { toBase64 } from "../../kit/files";
import { t, wordRefusal } from "../../words";

/** The device holds a photo to these too, and would otherwise have to encode it again. */
const [LONGER_SIDE, MAX_BYTES] = [1600, 300_000];
const QUALITIES = [0.82, 0.7, 0.55];
/** The largest that phones take. */
const MAX_MEGAPIXELS = 210;
const MAX_FILE_MEGABYTES = { image: 100, audio: 5 };

let arrivals: Promise<unknown> = Promise.resolve();

/** Notes work that will put media in a draft. */
export function expectMedia(work: Promise<void>): void {
  arrivals = Promise.allSettled([arrivals, work]);
}

/** Resolves once all that has been chosen or recorded so far is in its draft. */
export const mediaHasArrived = (): Promise<unknown> => arrivals;

/** Gives the stored file, or a sentence that says why there is none. */
export async function addMedia(file: File, kind: "image" | "audio"): Promise<MediaFile | string> {
  const megabytes = MAX_FILE_MEGABYTES[kind];
  if (file.size > megabytes * 1e6)
    return t("ui-maker-file-too-large", { file: file.name, megabytes });
  const wrongKind = t("ui-maker-wrong-kind", { file: file.name, kind });
  const reading = kind === "image" ? scaled(file) : toBase64(file).then((base64) => ({ base64 }));
  const read = await reading.catch(() => wrongKind);
  if (typeof read === "string") return read;
  const { base64 } = read;
  if (!base64) return wrongKind;
  const { found, refusal } = await find({ type: "add-media", base64 }, "file");
  if (found?.mime.startsWith(kind)) return found;
  return refusal && refusal.reason !== "bad-media" ? wordRefusal(refusal) : wrongKind;
}

/** Drawing it turns it as its EXIF says, and leaves all metadata behind. */
async function scaled(file: File): Promise<{ base64: string } | string> {
  const photo = await load(file);
  const { naturalWidth: width, naturalHeight: height } = photo;
  if (width * height > MAX_MEGAPIXELS * 1e6)
    return t("ui-maker-too-many-pixels", { file: file.name, megapixels: MAX_MEGAPIXELS });
  const scale = Math.min(1, LONGER_SIDE / Math.max(width, height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const context = canvas.getContext("2d");
  if (!context) throw new Error("No canvas");
  Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(photo, 0, 0, canvas.width, canvas.height);
  let base64 = "";
  for (const quality of QUALITIES) {
    // Chromium's toBlob waits for idle time, which on a busy device is seconds away.
    base64 = canvas.toDataURL("image/jpeg", quality).split(",")[1] ?? "";
    if ((base64.length * 3) / 4 <= MAX_BYTES) break;
  }
  return { base64 };
}

/** Loading reads only the size. The pixels are decoded when they are drawn. */
function load(file: File): Promise<HTMLImageElement> {
  const [photo, address] = [new Image(), URL.createObjectURL(file)];
  return new Promise<HTMLImageElement>((resolve, reject) =>
    Object.assign(photo, { onload: () => resolve(photo), onerror: reject, src: address }),
  ).finally(() => setTimeout(() => URL.revokeObjectURL(address), 10_000));
}
