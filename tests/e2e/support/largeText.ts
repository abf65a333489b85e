// A board on the narrowest phone, with text at 200%.
import type { Role } from "../../../ui/src/backend/generated/protocol";
import { device } from "./device";
import { ready } from "./screens";

/** `stage` counts from 1. */
export async function boardInLargeText(game: string, stage: number, role: Role) {
  const { page, pipe } = await device({ size: { width: 320, height: 568 } });
  await pipe.send({ type: "settings", textPercent: 200 });
  await pipe.send({ type: "one-device", layout: "pass-and-play" });
  await pipe.send({ type: "start", game, stage, role, seed: 2 });
  await ready(page);
  return page;
}
