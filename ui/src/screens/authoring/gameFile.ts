// Hands a chosen game file to the backend, byte for byte.
import { currentState, send } from "../../backend/app.svelte";
import { t, wordRefusal } from "../../words";

const LIMIT_BYTES = 1024 * 1024;

/** Says why the file could not be checked at all. The result of a check arrives in the State. */
export async function submitGameFile(file: File): Promise<string | undefined> {
  // Most photos are over the limit, and their start is enough for the check to say what they are.
  const isMedia = /^(image|audio|video)\//.test(file.type);
  if (file.size > LIMIT_BYTES && !isMedia) return t("ui-add-game-too-large", { file: file.name });
  const buffer = await file
    .slice(0, LIMIT_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  if (!buffer) return t("ui-add-game-unreadable", { file: file.name });
  const base64 = btoa(
    Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""),
  );
  const refusal = await send({ type: "add-game", file: file.name, base64 });
  const report = currentState()?.import;
  const isReported = report?.file === file.name && report.game === null;
  return refusal && !isReported ? wordRefusal(refusal) : undefined;
}
