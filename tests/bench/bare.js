// The floor: quinn with mutual TLS and nothing else, timed by its own client.
import { join } from "node:path";
import { PACE_MS, RELEASE, firstLine, launch, scratchFolder } from "./measure.js";

export async function bareQuinn() {
  const [program, folder] = [join(RELEASE, "examples/bare_quinn"), scratchFolder()];
  const port = await firstLine(launch(program, ["serve", folder]));
  const call = async (connects, echoes) => {
    const args = ["call", folder, port, connects, echoes, PACE_MS].map(String);
    return JSON.parse(await firstLine(launch(program, args)));
  };
  return {
    joins: async (count) => (await call(count, 0)).joins,
    moves: async (count) => (await call(1, count)).moves,
  };
}
