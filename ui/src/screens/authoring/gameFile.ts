// Hands a chosen game file to the backend, byte for byte.
import { currentState, send } from "../../backend/app.svelte";
import { addGame } from "../../strings/library";

const LIMIT_BYTES = 1024 * 1024;

/** Says why the file could not be checked at all. The result of a check arrives in the State. */
export async function submitGameFile(file: File): Promise<string | undefined> {
  // Most photos are over the limit, and their start is enough for the check to say what they are.
  const isMedia = /^(image|audio|video)\//.test(file.type);
  if (file.size > LIMIT_BYTES && !isMedia) return addGame.tooLarge(file.name);
  const buffer = await file
    .slice(0, LIMIT_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  if (!buffer) return addGame.unreadable(file.name);
  const base64 = btoa(
    Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""),
  );
  const refusal = await send({ type: "add-game", file: file.name, base64 });
  const report = currentState()?.import;
  return report?.file === file.name && report.game === null ? undefined : refusal?.message;
}
