// Hands a chosen game file to the backend, byte for byte.
import { currentState, send } from "../../backend/app.svelte";
import { addGame } from "../../strings/library";

const LIMIT_BYTES = 1024 * 1024;

/** Says why the file could not be checked at all. The result of a check arrives in the State. */
export async function submitGameFile(file: File): Promise<string | undefined> {
  if (file.size > LIMIT_BYTES) return addGame.tooLarge(file.name);
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return addGame.unreadable(file.name);
  const base64 = btoa(
    Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""),
  );
  const refusal = await send({ type: "add-game", file: file.name, base64 });
  const report = currentState()?.import;
  return report?.file === file.name && report.game === null ? undefined : refusal?.message;
}
