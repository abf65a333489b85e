// Boards on the narrowest phone, with text at 200%.
import type { Role } from "../../../ui/src/backend/generated/protocol";
import { device } from "./device";
import { ready } from "./screens";

async function phoneInLargeText(name?: string) {
  const phone = await device({ size: { width: 320, height: 568 }, name });
  await phone.pipe.send({ type: "settings", textPercent: 200 });
  return phone;
}

/** `stage` counts from 1. */
export async function boardInLargeText(game: string, stage: number, role: Role) {
  const { page, pipe } = await phoneInLargeText();
  await pipe.send({ type: "one-device", layout: "pass-and-play" });
  await pipe.send({ type: "start", game, stage, role, seed: 2 });
  await ready(page);
  return page;
}

/** The same on a phone each, for a game that cannot be passed round. */
export async function bothBoardsInLargeText(game: string, stage: number) {
  const [host, guest] = [await phoneInLargeText(), await phoneInLargeText("Alex")];
  await host.pipe.send({ type: "host" });
  await guest.pipe.send({ type: "join", code: await host.pipe.until(({ link }) => link.code) });
  await host.pipe.until(({ link }) => link.status === "connected");
  await host.pipe.send({ type: "start", game, stage, role: "A", seed: 2 });
  await ready(host.page, guest.page);
  return { A: host.page, B: guest.page };
}
