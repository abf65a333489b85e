// Pass and play on a small phone, with a record of every move that its screens make.
import type { Command, JsonValue, Role } from "../../../ui/src/backend/generated/protocol";
import { device } from "./device";
import { phase } from "./screens";

type Opening = { role?: Role; stage?: number; seed?: number } & (
  { game: string } | { engine: string; options: JsonValue }
);

export async function onePhone(options: Parameters<typeof device>[0] = {}) {
  const { page, pipe } = await device({ size: { width: 375, height: 667 }, ...options });
  await pipe.send({ type: "one-device", layout: "pass-and-play", partner: "Alex" });

  const moves: string[] = [];
  const write = pipe.write.bind(pipe);
  pipe.write = (command: Command) => {
    if (command.type === "act") moves.push((command.action as { type: string }).type);
    write(command);
  };

  return {
    page,
    pipe,
    /** Starts a game, and waits for its board. */
    async begin(opening: Opening) {
      await pipe.send({
        type: "game" in opening ? "start" : "generate",
        seed: 2,
        ...opening,
      } as Command);
      await phase(page, "briefing");
      await pipe.send({ type: "ready" });
      await phase(page, "playing");
    },
    /** The types of the moves made since the last call, once all that the page has sent has arrived. */
    async movesMade(): Promise<string[]> {
      await page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        await new Promise((resolve) => setTimeout(resolve, 100));
      });
      await pipe.send({ type: "settings" });
      return moves.splice(0);
    },
  };
}
