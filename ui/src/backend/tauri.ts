// The adapter for the app's own window, and the only file that imports Tauri.
import { Channel, invoke } from "@tauri-apps/api/core";
import { setHaptics } from "../kit/feedback";
import { toBase64 } from "../kit/files";
import { setNativeSharing } from "../kit/sharing";
import type { Backend } from "./backend";
import type { Update } from "./generated/protocol";

export const backend: Backend = (onUpdate, onFailure) => {
  if (navigator.maxTouchPoints > 0) setHaptics(() => void invoke("tick").catch(() => undefined));
  if (navigator.userAgent.includes("Android")) {
    setNativeSharing({
      share: (text) => invoke("share", { text }),
      saveFile: async (file) =>
        invoke("save_file", { name: file.name, mime: file.type, base64: await toBase64(file) }),
    });
  }
  // An iPhone's webview takes its insets off a height of 100%, which leaves a dead band at the bottom.
  document.documentElement.style.height = "100vh";
  const channel = new Channel<Update>(onUpdate);
  // Calls in flight together can overtake one another, so each waits for the one before.
  let queue = invoke("subscribe", { channel }).catch((why: unknown) =>
    onFailure({ why: String(why) }),
  );
  return (command) => {
    queue = queue
      .then(() => invoke("send", { command }))
      .catch((error: unknown) => {
        const id = command.id ?? null;
        onUpdate({ type: "refused", id, reason: "unreadable", message: String(error) });
      });
  };
};
