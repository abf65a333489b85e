// What the app's window is started with.
import { once } from "node:events";
import { join } from "node:path";
import { RELEASE, ownDevice, scratchFolder } from "./measure.js";
import { device } from "./piped.js";

export const APP = join(RELEASE, "two-keys");

export const windowEnvironment = (data) => ({
  ...ownDevice(data),
  XDG_DATA_HOME: scratchFolder(),
  NO_AT_BRIDGE: "1",
  WEBKIT_DISABLE_COMPOSITING_MODE: "1",
});

/** A data folder whose player has this many keys, shared among 20 partners. */
export async function dataWith(keyCount) {
  const keyring = { names: {}, pairs: [] };
  for (let partner = 0; partner < (keyCount && 20); partner++) {
    const keys = Array.from({ length: keyCount / 20 }, (_, at) => [
      `s${at}`,
      { name: `Key ${at}`, grade: "gold", wonAt: at },
    ]);
    keyring.names[`p${partner}`] = `Partner ${partner}`;
    keyring.pairs.push({
      players: ["me", `p${partner}`],
      games: { old: { title: "Old", keys: Object.fromEntries(keys) } },
    });
  }
  const data = scratchFolder();
  const app = device(data);
  app.send({
    type: "import-keys",
    text: JSON.stringify({ twoKeysKeyring: 1, player: { id: "me", name: "Sam" }, keyring }),
  });
  await app.next(({ me, keys }) => me.name && keys.length === keyCount);
  app.child.stdin.end();
  await once(app.child, "exit");
  return data;
}
