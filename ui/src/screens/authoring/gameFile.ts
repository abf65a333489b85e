// Hands a chosen game file to the backend, byte for byte, with any photos and recordings that were chosen beside it.
import { currentState, send } from "../../backend/app.svelte";
import type { MediaFile } from "../../backend/generated/protocol";
import { toBase64 } from "../../kit/files";
import { t, wordRefusal } from "../../words";

const YAML = { bytes: 1024 * 1024, limit: "1 MiB" };
const BUNDLE = { bytes: 52_000_000, limit: "52 MB" };

const isMedia = ({ type, name }: File) =>
  /^(image|audio|video)\//.test(type) || /\.(heic|heif|m4a|opus)$/i.test(name);

/** Says why the files could not be checked at all. The result of a check arrives in the State. */
export async function submitGameFiles(first: File, ...more: File[]): Promise<string | undefined> {
  const all = [first, ...more];
  const file = all.find(({ name }) => /\.(ya?ml|twokeys)$/i.test(name)) ?? first;
  // A messaging app may have changed a bundle's name.
  const isZip =
    (await file
      .slice(0, 2)
      .text()
      .catch(() => "")) === "PK";
  const { bytes, limit } = isZip ? BUNDLE : YAML;
  // Most photos are over the limit, and their start is enough for the check to say what they are.
  if (file.size > bytes && !isMedia(file))
    return t("ui-add-game-too-large", { file: file.name, limit });
  const base64 = await toBase64(file.slice(0, bytes + 1)).catch(() => null);
  if (base64 === null) return t("ui-add-game-unreadable", { file: file.name });

  const beside: Record<string, MediaFile> = {};
  for (const other of all.filter((one) => one !== file && isMedia(one) && !isMedia(file))) {
    const { addMedia } = await import("../maker");
    const isPhoto = other.type.startsWith("image/") || /\.hei[cf]$/i.test(other.name);
    const stored = await addMedia(other, isPhoto ? "image" : "audio");
    if (typeof stored === "string") return stored;
    beside[other.name] = stored;
  }
  const refusal = await send({ type: "add-game", file: file.name, base64, beside });
  const report = currentState()?.import;
  const isReported = report?.file === file.name && report.game === null;
  return refusal && !isReported ? wordRefusal(refusal) : undefined;
}
